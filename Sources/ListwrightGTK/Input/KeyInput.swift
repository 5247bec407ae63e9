#if GTK
import Listwright

/// Forwards the keys that are pressed while the list, and no control in a cell, has the focus.
@MainActor
struct KeyInput {
  private let controller: Controller

  init(host: WidgetHost) {
    controller = .keys(on: host.canvas.widget, for: host) { host, stroke in
      guard host.focus.isOnList else { return false }
      if host.input.handle(stroke, entersList: false) { return true }
      guard !stroke.modifiers.contains(.alt) else { return false }
      if stroke.opensMenu { return host.menu.openForFocusedRow() }
      guard stroke.key == .function(5), host.onRefresh != nil else { return false }
      host.refresh()
      return true
    }
  }
}
#endif
