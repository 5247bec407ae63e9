import CListwrightGTK
import ListwrightGTK

/// Holds the window's content, and reports the width that it is given.
///
/// It has a least size of its own. With the content's, a wide arrangement would keep the window from ever becoming
/// narrow enough to change to a narrow one.
final class WidthReader: BoxWidget {
  /// Called soon after each change of width.
  var onChange: @MainActor (Int) -> Void = { _ in }
  private let content: BaseWidget
  private var width: Int32 = 0

  init(_ content: BaseWidget, leastWidth: Int32, leastHeight: Int32) {
    self.content = content
    super.init(.vertical, [content])
    gtk_widget_set_size_request(widget, leastWidth, leastHeight)
    placeChildren { [weak self] width, height in self?.allocate(width: width, height: height) }
  }

  private func allocate(width: Int32, height: Int32) {
    // Until the content has been rearranged it may need more room than there is, and GTK warns if it is given less.
    var place = GtkAllocation()
    gtk_widget_measure(content.widget, GTK_ORIENTATION_HORIZONTAL, -1, &place.width, nil, nil, nil)
    place.width = max(place.width, width)
    gtk_widget_measure(content.widget, GTK_ORIENTATION_VERTICAL, place.width, &place.height, nil, nil, nil)
    place.height = max(place.height, height)
    gtk_widget_size_allocate(content.widget, &place, -1)

    guard width != self.width else { return }
    self.width = width
    // Widgets must not be shown, hidden or resized while GTK is placing them.
    Task { onChange(Int(self.width)) }
  }
}
