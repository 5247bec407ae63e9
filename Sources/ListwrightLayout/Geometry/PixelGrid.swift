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
