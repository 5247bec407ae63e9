#if GTK
import CListwrightGTK
import ListwrightForms

/// Shows a `SearchChoiceRow`. The focus stays in the field, where Up and Down go through the matches.
final class SearchChoiceCell: FormControlCell, ListCell {
  private let title: LabelWidget = .fieldTitle()
  private let entry: EntryWidget = EntryWidget(isSecret: false)
  private let list: OptionButtons = OptionButtons(.vertical).styled("matches")
  private let more: LabelWidget = .fieldTitle()
  private var arrows: Controller?
  private var row: SearchChoiceRow?
  private var matches: [SearchChoiceRow.Match] = []
  private var window: MatchWindow = MatchWindow(count: 0)
  /// Whether Escape has closed the matches, which the next key opens again.
  private var isClosed: Bool = false

  static var preferredHeight: ItemHeight? { .estimated(58) }

  static func make() -> SearchChoiceCell { SearchChoiceCell() }

  private init() {
    super.init([title, entry, list, more], control: entry)
    styled("field")
    list.makeButton = { _, label in
      let button = ButtonWidget()
      gtk_button_set_child(button.widget.cast(), label.widget)
      gtk_widget_set_focusable(button.widget, gboolean(false))
      return button
    }
    onInput("changed") { [weak self] in
      guard let self else { return }
      (isClosed, window) = (false, MatchWindow(count: matches.count))
      row?.control.send(entry.text)
    }
    onInput("activate") { [weak self] in self?.pressReturn() }
    arrows = .intercepting(.plain(.up, .down, .escape), on: entry.widget, for: self) { $0.handle($1.key) }
  }

  func configure(with row: SearchChoiceRow) {
    self.row = row
    let found: [SearchChoiceRow.Match] = row.matches
    if found.map(\.label) != matches.map(\.label) { window = MatchWindow(count: found.count) }
    matches = found
    show(row.control) {
      title.show(row.control.title)
      nameRow(row.control.title)
      entry.show(row.control, placeholder: row.placeholder, kind: .text)
      showMatches()
    }
  }

  func prepareForReuse() {
    (row, matches, window, isClosed) = (nil, [], MatchWindow(count: 0), false)
    entry.clear()
  }

  private func showMatches() {
    let shown: Range<Int> = isClosed ? 0..<0 : window.shown
    list.show(matches[shown].map(\.label))
    list.isVisible = !shown.isEmpty
    for (index, button) in zip(shown, list.buttons) {
      button.styled("highlighted", index == window.highlighted)
      // The click may commit composed text, which starts another search, so the button keeps the match that it shows.
      (button as? ButtonWidget)?.onClick = { [match = matches[index]] in match.choose() }
    }
    more.show(isClosed || window.countAfter == 0 ? nil : row?.control.messages.moreMatches(window.countAfter))
  }

  private func handle(_ key: Keystroke.Key) -> Bool {
    // The matches must be those of the keys that came just before.
    keys.commitComposition()
    keys.flush()
    guard !matches.isEmpty, key != .escape || !isClosed else { return false }
    isClosed = key == .escape
    if isClosed {
      window = MatchWindow(count: matches.count)
    } else {
      window.move(by: key == .up ? -1 : 1)
    }
    showMatches()
    return true
  }

  private func pressReturn() {
    keys.commitComposition()
    if let index = window.highlighted { matches[index].choose() }
    if row?.pressReturn() == true { keys.flush() }
  }
}
#endif
