// Find searches the sections that are `findable`. All of these properties are observable.
extension HostedList {
  /// The phrase to find, in any case and with any accents. With an empty one, which is the default, nothing is marked.
  ///
  /// ```swift
  /// list.show { ListSection("log", items: lines).findable { line in line.text } }
  /// list.findText = "cafe error"
  /// ```
  ///
  /// A new phrase cancels the last search, and takes the list to the first match from the viewport on. The items are read
  /// for a few milliseconds in each frame, and the matches follow every update.
  ///
  /// Vowel points, the width of letters, the shape of quotation marks, the length of a run of white space and invisible
  /// characters do not count either. Nothing in the phrase is a pattern. A list that has gone to a match stops
  /// following its edge until it is scrolled or the phrase changes. In a row that is taller than the list, the phrase's
  /// place is guessed from how far into the text it is.
  public var findText: String {
    get { engine.findStatus.text }
    set { engine.parts.finder.setText(newValue) }
  }

  /// Whether there are items still to be searched, so that `matchCount` may grow.
  public var isFinding: Bool { latestFindStatus.isFinding }

  /// How many rows have been found to have `findText`.
  public var matchCount: Int { latestFindStatus.matchCount }

  /// The match that the user is at, or nil while there is none. If it goes, the next takes over without a scroll.
  public var currentMatch: ItemKey? { latestFindStatus.currentMatch }

  /// The place of `currentMatch` among the matches that have been found, counted from one.
  public var currentMatchNumber: Int? { latestFindStatus.currentNumber }

  /// Whether some rows of a paged source are not loaded, and so have not been searched. Find loads no page itself.
  ///
  /// Each key would otherwise fetch the whole database. GTK's bar says so, and on iOS the app must.
  public var findsOnlyLoadedRows: Bool { latestFindStatus.lacksRows }

  /// Goes to the next match, or from the last to the first.
  public func findNext() { engine.parts.finder.go(by: 1) }

  /// Goes to the match before, or from the first to the last.
  public func findPrevious() { engine.parts.finder.go(by: -1) }

  /// Shows GTK's find bar or the system's find panel on iOS, as Ctrl+F or ⌘F does. Closing that empties `findText`.
  ///
  /// If no section is `findable`, it gives a diagnostic. A `HeadlessList` has no bar, so set its `findText`.
  ///
  /// Control-G steps through the matches, as Return and F3 do on GTK, and with Shift they step back.
  public func showFindBar() {
    engine.willRead()
    let finder = engine.parts.finder
    let isFindable = finder.isAvailable || presentation.preview()?.contains { $0.findable != nil } == true
    guard isFindable else {
      return report(
        ListDiagnostic(
          cause: "No section can be searched, so there is no find bar.",
          fix: "Give a section the findable modifier."))
    }
    _ = engine.host?.presentFindBar()
  }

  private var latestFindStatus: FindStatus {
    engine.willRead()
    return engine.findStatus
  }
}
