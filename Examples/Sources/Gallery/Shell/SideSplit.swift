import CListwrightGTK
import ListwrightGTK

/// A side list and a main one. Both show at any width, so that items can always be dragged from one to the other.
final class SideSplit: SplitWidget {
  /// The room that the lists keep side by side. A window becomes narrow a moment before they are stacked, and GTK
  /// would otherwise move the divider to suit it.
  private static let leastWidth: Int32 = 500

  /// Whether the side list is above the main one, and not beside it.
  var isStacked: Bool = false {
    didSet {
      guard isStacked != oldValue else { return }
      let position: Int32 = gtk_paned_get_position(opaque)
      gtk_orientable_set_orientation(
        opaque, isStacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL)
      gtk_paned_set_position(opaque, otherPosition)
      otherPosition = position
      gtk_widget_set_size_request(widget, isStacked ? -1 : Self.leastWidth, -1)
    }
  }
  /// Where the divider is in the arrangement that is not in use.
  private var otherPosition: Int32 = 152

  init(side: ListWidget, main: ListWidget) {
    super.init(.horizontal, ScrolledWidget(side), ScrolledWidget(main), position: 200)
    gtk_widget_set_size_request(widget, Self.leastWidth, -1)
  }
}
