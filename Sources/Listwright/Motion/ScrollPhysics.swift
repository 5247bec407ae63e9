/// The physics of the scrolling that the engine does itself. The numbers are from a published fit to traces of iOS 26.
enum ScrollPhysics {
  /// A fling goes as far as its first speed would take it in this many seconds.
  static var coastingTime: Double { 0.499 }

  /// How far the content follows a pull of `distance` past its end, in a view that is `extent` long.
  static func rubberBand(_ distance: Double, in extent: Double) -> Double {
    let pull = 0.55 * abs(distance)
    guard pull > 0 else { return 0 }
    return (distance < 0 ? -extent : extent) / (1 + extent / pull)
  }
}
