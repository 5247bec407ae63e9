/// The differences that the engine ignores when it compares two numbers.
package enum Tolerance {
  /// Two positions that differ by less than this many points differ only by floating-point error.
  package static var rounding: Double { 1e-4 }

  /// Two positions that differ by less than this many points look the same, since frames are rounded to pixels.
  static var visible: Double { 0.5 }

  /// An animation is over when less than this fraction of it is left. A clock that adds up frame intervals
  /// falls short of a whole duration by about this much.
  static var progress: Double { 1e-9 }

  /// Two times that differ by less than this many seconds differ only by floating-point error.
  package static var time: Double { 1e-9 }

  /// Takes off the error that subtracting a large offset leaves on a whole number.
  package static func removingRoundingError(_ value: Double) -> Double {
    // Adding zero turns a negative zero into a positive one.
    abs(value - value.rounded()) < 1e-6 ? value.rounded() + 0 : value
  }
}
