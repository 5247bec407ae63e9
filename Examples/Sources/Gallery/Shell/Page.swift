import ListwrightGTK

/// An entry of the sidebar: a portable screen, and the GTK cells that show it.
@MainActor
struct Page {
  /// The name that picks the page on the command line. It is also the name of the page's screenshot.
  let name: String
  let icon: String
  /// The CSS of the page's cells.
  var style: String = ""
  /// Registers the cells and starts the screen. It runs when the page first shows.
  let start: @MainActor (ListWidget) -> any Screen

  var title: String { name.prefix(1).uppercased() + name.dropFirst() }
}
