/// Raw input on its way to the platform's scroller, for a host whose platform does not interpret it.
package enum ScrollerEvent: Equatable, Sendable {
  /// A finger or the main button went down, at a point in the window's coordinates.
  case press(ListPoint, isTouch: Bool)
  /// Whatever went down has moved to a point in the window's coordinates.
  case move(ListPoint)
  case release
  /// A wheel turned by this many notches, rightwards and down.
  case wheel(ListPoint)
  /// A touchpad scrolled by this many points of content, rightwards and down.
  case touchpad(ListPoint)
  /// The fingers left the touchpad.
  case touchpadEnd
}
