#if GTK
import Listwright

/// Forwards the keys that are pressed while the list, and no control in a cell, has the focus.
@MainActor
struct KeyInput {
  private let controller: Controller

  init(host: WidgetHost) {
    controller = .keys(on: host.canvas.widget, for: host) { host, stroke in
      guard host.focus.isOnList else { return false }
      let wasEditing = host.engine.cursor.isEditing
      if host.input.handle(stroke, entersList: false) {
        if !wasEditing && host.engine.cursor.isEditing { host.keys.didOpenEditor(with: stroke, in: host) }
        return true
      }
      guard !stroke.modifiers.contains(.alt) else { return false }
      if stroke.opensMenu { return host.menu.openForFocusedRow() }
      guard stroke.key == .function(5), host.onRefresh != nil else { return false }
      host.refresh()
      return true
    }
  }

  /// The editor must have the focus before GTK delivers the keys that are already queued.
  private func didOpenEditor(with stroke: Keystroke, in host: WidgetHost) {
    host.engine.runPass()
    let line = host.canvas.row(holding: host.canvas.widget.windowFocus)?.cell as? TableLineWidget
    if stroke.fieldText != nil { line?.editor?.retype(controller) }
  }
}
#endif
