"""A plain GTK program for the other end of a drag. It prints what is dropped on it, one value to a line.

Usage: drag-peer.py text|files|links|page|refuse. From its window the mouse drags that kind of value, and it takes the same kind.
"""
import sys

import gi

gi.require_version("Gtk", "4.0")
gi.require_version("Gdk", "4.0")
from gi.repository import Gdk, GLib, Gtk

MODE = sys.argv[1]
OFFERS = {
    "text": ("text/plain;charset=utf-8", "<b>Zoë</b>\nsecond line"),
    "files": ("text/uri-list", "file:///drop/a%20b.txt\r\nfile:///drop/%C3%A9%23.png\r\n"),
    "links": ("text/uri-list", "file:///drop/a.txt\r\nhttps://example.invalid/page\r\n"),
    "page": ("text/uri-list", "https://example.invalid/page\r\n"),
    "refuse": ("application/x-unknown", ""),
}
FORMAT, DATA = OFFERS[MODE]


def take(target, value, x, y):
    print(value if MODE == "text" else "\n".join(file.get_uri() for file in value.get_files()), flush=True)
    return True


Gtk.init()
label = Gtk.Label(label=MODE)
offers = [(FORMAT, DATA)]
# A browser offers a link as plain text too.
if MODE in ("links", "page"):
    offers.append((OFFERS["text"][0], DATA.strip()))
providers = [Gdk.ContentProvider.new_for_bytes(kind, GLib.Bytes.new(data.encode())) for kind, data in offers]
source = Gtk.DragSource(content=Gdk.ContentProvider.new_union(providers))
source.connect("drag-begin", lambda *_: print("began", flush=True))
source.connect("drag-end", lambda *_: print("ended", flush=True))
label.add_controller(source)
target = Gtk.DropTarget.new({"text": str, "refuse": Gdk.Texture}.get(MODE, Gdk.FileList), Gdk.DragAction.COPY)
target.connect("drop", take)
target.connect("enter", lambda *_: print("entered", flush=True) or Gdk.DragAction.COPY)
label.add_controller(target)
motion = Gtk.EventControllerMotion()
motion.connect("motion", lambda *_: print("hovered", flush=True))
label.add_controller(motion)
Gtk.Window(title="Drag peer", child=label, default_width=200, default_height=200, decorated=False).present()
GLib.MainLoop().run()
