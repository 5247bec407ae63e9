/// What a host needs for a row's menu, and to offer its actions to assistive technologies.
///
/// Each action's `perform` finds the row by id in the description of that moment, and does nothing if it has gone.
@MainActor
package protocol MenuInput: AnyObject {
  /// The entries of a row's menu, with their submenus and separators.
  func entries(for view: any HostedView) -> [RowAction]

  /// Everything that can be done to a row, moves too, as a flat list of enabled actions.
  func assistiveActions(for view: any HostedView) -> [RowAction]

  /// A new cell that shows the app's preview for the row's menu, or nil if the app gives none.
  func makePreview(for view: any HostedView) -> (any ListCell)?

  /// A menu has opened for a row, or with nil has closed. Unless it acts on the selection, that row is marked.
  func setOpen(for view: (any HostedView)?)
}
