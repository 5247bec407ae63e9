"""A plain GTK program that puts a file's text on the clipboard, prints "ready", and keeps it there.

Usage: clipboard-peer.py FILE
"""
import sys

import gi

gi.require_version("Gtk", "4.0")
gi.require_version("Gdk", "4.0")
from gi.repository import Gdk, GLib, Gtk

Gtk.init()
with open(sys.argv[1], "rb") as file:
    text = GLib.Bytes.new(file.read())
display = Gdk.Display.get_default()
display.get_clipboard().set_content(Gdk.ContentProvider.new_for_bytes("text/plain;charset=utf-8", text))
display.sync()
print("ready", flush=True)
GLib.MainLoop().run()
