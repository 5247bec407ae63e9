import ListwrightForms

extension HeadlessList {
  /// Picks the option that is labelled `option`, on screen or not: from a menu, from segments, or from the matches of
  /// a search, where it is first typed if it does not show. In a multiple choice it ticks the option, or unticks it.
  public func choose(_ option: String, for id: some Hashable, in section: some Hashable) {
    let key = ItemKey(id, in: section)
    guard var choice = focusRow(key, named: "a choice", as: Choice.init) else { return }
    if let search = content(of: id, in: section) as? SearchChoiceRow, !choice.options.contains(option) {
      search.control.send(option)
      choice = content(of: id, in: section).flatMap(Choice.init) ?? choice
    }
    if let index = choice.options.firstIndex(of: option) { return choice.pick(index) }
    report(
      ListDiagnostic(
        section: section, item: content(of: id, in: section).flatMap(Self.control)?.title,
        cause: "The menu has no \"\(option)\", so nothing was chosen.",
        fix: "Choose one of \(choice.options)."))
  }
}

/// Any of the rows that offer options.
@MainActor
private struct Choice {
  let options: [String]
  let pick: (Int) -> Void

  init?(_ content: Any) {
    switch content {
    case let row as ChoiceRow: (options, pick) = (row.options, { row.control.send($0) })
    case let row as SegmentedChoiceRow: (options, pick) = (row.options, { row.control.send($0) })
    case let row as MultipleChoiceRow:
      (options, pick) = (row.options, { row.setOption($0, isChosen: !row.control.value.contains($0)) })
    case let row as SearchChoiceRow:
      let matches: [SearchChoiceRow.Match] = row.matches
      (options, pick) = (matches.map(\.label), { matches[$0].choose() })
    default: return nil
    }
  }
}
