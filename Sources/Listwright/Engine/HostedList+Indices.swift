extension HostedList {
  /// Scrolls to the item at a position in a section, counted from zero, whether or not it is loaded.
  ///
  /// ```swift
  /// list.scroll(toIndex: 900_000, in: "all", at: .start)
  /// ```
  ///
  /// The index is one of the latest description, so this may follow `show` at once. If it is out of range, the list
  /// stays put and gives a diagnostic.
  ///
  /// - Complexity: O(*s*) in the sections. It searches no ids.
  public func scroll(
    toIndex index: Int, in section: some Hashable, at alignment: ScrollAlignment = .nearest,
    animated: Bool = false
  ) {
    engine.parts.scrolling.request(
      ScrollRequest(
        destination: .index(index, section: section), alignment: alignment, isAnimated: animated,
        keepsAlignment: true))
  }
}
