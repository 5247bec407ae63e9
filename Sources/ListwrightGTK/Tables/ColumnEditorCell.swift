#if GTK
import CListwrightGTK
import Listwright
import ListwrightTables

/// The entry in which a table's cell is edited. A choice has an arrow that opens its menu, as Alt with Down does.
final class ColumnEditorCell: WidgetBacked, ListCell {
  private let entry: EntryWidget = EntryWidget(isSecret: false)
  private var editor: ColumnEditor?
  private var controllers: [Controller] = []
  private var signals: [Signal] = []

  private static var menuStroke: Keystroke { Keystroke(.down, modifiers: .alt) }

  static func make() -> ColumnEditorCell { ColumnEditorCell() }

  init() {
    entry.styled("editor")
    let keys = Controller.intercepting(ColumnEditor.strokes.union([Self.menuStroke]), on: widget, for: self) {
      $0.handle($1)
    }
    let focus = Controller(gtk_event_controller_focus_new(), on: widget)
    focus.on("leave", for: self) { cell, _ in cell.focusMayHaveLeft() }
    controllers = [keys, focus]
    signals = [
      Signal(widget, "changed") { [unowned self] in editor?.send(entry.text) },
      Signal(widget, "icon-press") { [unowned self] in openMenu() },
    ]
  }

  var widget: WidgetPointer { entry.widget }

  func configure(with next: ColumnEditor) {
    // Setting the text empties the entry first, which is no edit of the user's.
    editor = nil
    if !entry.text.utf8.elementsEqual(next.text.withoutNUL.utf8) {
      entry.text = next.text.withoutNUL
      entry.caret = -1
      TextEditor.all(in: widget).first?.clearUndoHistory()
    }
    editor = next
    entry.styled("error", next.error != nil)
    widget.describe(GTK_ACCESSIBLE_PROPERTY_LABEL, as: next.title)
    widget.describe(GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, as: next.error ?? "")
    gtk_entry_set_icon_from_icon_name(
      widget.cast(), GTK_ENTRY_ICON_SECONDARY, next.hasOptions ? "pan-down-symbolic" : nil)
  }

  func prepareForReuse() {
    editor = nil
    if entry.containsFocus { widget.enclosingList?.focus.take() }
    entry.clear()
  }

  func takeFocus() {
    guard !entry.containsFocus else { return }
    gtk_entry_grab_focus_without_selecting(widget.cast())
    entry.caret = -1
  }

  /// Has the entry type the key that opened it, so that a dead key or an input method starts with that key.
  func retype(_ keys: Controller) {
    entry.clear()
    gtk_event_controller_key_forward(keys.pointer, gtk_editable_get_delegate(widget.opaque).cast())
  }

  private func handle(_ stroke: Keystroke) -> Bool {
    guard stroke != Self.menuStroke else {
      openMenu()
      return true
    }
    guard let editor, let host = widget.enclosingList else { return false }
    widget.focusedEditor?.commitComposition()
    editor.handle(stroke)
    // The focus must have moved before GTK delivers the keys that are already queued.
    if !editor.isOpen { host.focus.take() }
    host.engine.runPass()
    return true
  }

  private func openMenu() {
    guard let editor, editor.hasOptions, let host = widget.enclosingList,
      let frame = widget.frame(in: host.canvas.widget)
    else { return }
    host.menu.show(editor.menu, at: ListPoint(x: frame.x, y: frame.maxY), isForRow: false)
  }

  /// GTK also says so when the window goes to the background or the menu opens, and neither ends the edit.
  private func focusMayHaveLeft() {
    Task { [weak self, editor] in
      guard let self, !entry.containsFocus, widget.enclosingList?.menu.isOpen != true else { return }
      editor?.didLoseFocus()
    }
  }
}
#endif
