/// The window through which a host shows the list.
package struct Viewport: Equatable, Sendable {
  /// The top left corner, in the host's content coordinates. As in a UIScrollView, it rests between minus the
  /// top or left inset, and the content size plus the other inset less `size`. It is outside that in a bounce.
  package var offset: ListPoint = .zero
  package var size: ListSize
  /// What bars, the safe area or a keyboard cover. The list's own content insets are not among them.
  package var insets: ListInsets = .zero
  package var scale: Double = 1
  package var direction: ListDirection = .leftToRight
  /// Whether a finger or the pointer is moving the content or the scrollbar.
  package var isDragging: Bool = false
  /// Whether the content is coasting or bouncing back.
  package var isCoasting: Bool = false
  package var reducesMotion: Bool = false
  package var isOnScreen: Bool = true

  package init(size: ListSize) {
    self.size = size
  }
}
