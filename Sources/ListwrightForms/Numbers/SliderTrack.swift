import Foundation

/// The values that a slider can take.
struct SliderTrack {
  let range: ClosedRange<Double>
  let setupDiagnostic: ListDiagnostic?
  private let step: Double?

  /// How many presses of a key move a slider that has no step from one end to the other.
  private static var keyPressesPerRange: Double { 20 }
  /// The decimal places kept after the first digit of the step. Anything finer is rounding error.
  private static var stepDigits: Double { 10 }
  /// A `Double` of this size has almost no fraction left, so rounding it would only add error.
  private static var roundingLimit: Double { 1e15 }

  init(range: ClosedRange<Double>, step: Double?) {
    let length: Double = range.upperBound - range.lowerBound
    let hasLength: Bool = length.isNormal
    self.range = hasLength ? range : 0...1
    self.step = step.flatMap { $0.isNormal && $0 > 0 ? $0 : nil }
    if !hasLength {
      setupDiagnostic = ListDiagnostic(
        cause: "The slider's range is \(range), so 0...1 is used.", fix: "Give two finite ends that differ.")
    } else if let step, self.step == nil {
      setupDiagnostic = ListDiagnostic(
        cause: "The step is \(step), so the slider moves freely.", fix: "Give a positive, finite step.")
    } else {
      setupDiagnostic = nil
    }
  }

  var increment: Double { step ?? (range.upperBound - range.lowerBound) / Self.keyPressesPerRange }

  func clamp(_ value: Double) -> Double {
    value.isNaN ? range.lowerBound : range.clamping(value)
  }

  /// The step nearest to `value`. The upper end counts as a step, even if it is not a whole number of steps
  /// from the lower end.
  func snap(_ value: Double) -> Double {
    let value: Double = clamp(value)
    guard let step else { return value }
    let offset: Double = ((value - range.lowerBound) / step).rounded() * step
    guard offset.isFinite else { return value }
    // Three steps of 0.1 should be 0.3, which binary arithmetic misses.
    let nearest: Double = clamp(Self.round(range.lowerBound + offset, toDigits: Self.stepDigits, of: step))
    return range.upperBound - value < abs(nearest - value) ? range.upperBound : nearest
  }

  /// The value without digits that are too fine to set by hand.
  func roundForDisplay(_ value: Double) -> Double {
    Self.round(value, toDigits: step == nil ? 0 : Self.stepDigits, of: increment)
  }

  /// Rounds to `digits` decimal places after the first digit of `unit`.
  private static func round(_ value: Double, toDigits digits: Double, of unit: Double) -> Double {
    let scale: Double = pow(10, max(digits - log10(unit).rounded(.down), 0))
    return abs(value * scale) < roundingLimit ? (value * scale).rounded() / scale : value
  }
}
