// Sums of whole pixels are kept as integers, so that rounding error never builds up. Points passed here must
// already have been checked, since converting a huge or non-finite number to an integer traps.
extension PixelGrid {
  /// The nearest whole number of pixels.
  func pixelCount(_ points: Double) -> Int {
    Int((nearest(points) * scale).rounded())
  }

  /// The nearest whole number of pixels, but at least one for anything that has a size.
  func visiblePixelCount(_ points: Double) -> Int {
    points > 0 ? max(1, pixelCount(points)) : 0
  }

  /// The pixels that a measured length takes.
  func pixelCount(measured points: Double) -> Int {
    pixelCount(covering(points.clampedLength))
  }

  func points(_ count: Int) -> Double {
    Double(count) / scale
  }

  /// Rounds `points` to a whole pixel, giving at least one pixel to anything that has a size.
  func nearestVisible(_ points: Double) -> Double {
    self.points(visiblePixelCount(points))
  }
}
