extension HostedList {
  /// The length at which the list would show all of its content and its insets, or `limit` if that is less.
  ///
  /// It is for the list's present breadth and its latest description, and measures only the rows that fit. A limit that is
  /// negative or not a number counts as zero, with a diagnostic.
  public func fittingLength(upTo limit: Double) -> Double {
    engine.willRead()
    return engine.fittingLength(upTo: limit)
  }

  /// With a limit, the list asks to be as long as its content up to that, and scrolls only beyond it. The default is nil.
  ///
  /// That length is its intrinsic size in UIKit and its natural size in GTK, inside another list's cell too.
  ///
  /// The rows that fit are measured again for each update, so give a limit of about a screenful.
  public var fittingLimit: Double? {
    get { engine.fittingLimit }
    set {
      guard newValue?.bitPattern != engine.fittingLimit?.bitPattern else { return }
      engine.fittingLimit = newValue
      engine.host?.fittingLengthMayChange()
      engine.setNeedsPass()
    }
  }
}
