/// The one place where points are rounded to pixels.
package struct PixelGrid: Equatable, Sendable {
  /// Pixels per point; finite and positive.
  package let scale: Double

  /// The rounding error that is ignored, in pixels. Without it, a sum of thirds could fall just on the wrong
  /// side of a half or a whole pixel.
  private static var roundingTolerance: Double { 1e-4 }

  package init(scale: Double) {
    self.scale = scale
  }

  /// The nearest pixel, with halves going away from zero.
  package func nearest(_ points: Double) -> Double {
    let pixels: Double = points * scale
    // Adding zero, here and below, turns a negative zero into zero.
    return (pixels + (pixels < 0 ? -Self.roundingTolerance : Self.roundingTolerance)).rounded() / scale + 0
  }

  /// The fewest whole pixels that hold `points`.
  package func covering(_ points: Double) -> Double {
    (points * scale - Self.roundingTolerance).rounded(.up) / scale + 0
  }
}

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
