extension Double {
  /// Whether assigning this to a setting that holds `other` changes nothing. Unlike `==`, it is true of two NaNs.
  func isSameSetting(as other: Double) -> Bool { self == other || (isNaN && other.isNaN) }
}
