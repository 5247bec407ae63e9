#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

final class SegmentedChoiceRowCell: RowView, ListCell {
  private let segments: UISegmentedControl = UISegmentedControl(frame: .zero)
  private var row: SegmentedChoiceRow?

  override func build() {
    super.build()
    putUnderTitle(segments)
    titles.spacing = 6
    segments.addAction(UIAction { [weak self] _ in self?.send() }, for: .valueChanged)
  }

  func configure(with newRow: SegmentedChoiceRow) {
    if newRow.options != row?.options {
      segments.removeAllSegments()
      for (index, option) in newRow.options.enumerated() {
        segments.insertSegment(withTitle: option, at: index, animated: false)
      }
    }
    row = newRow
    let index: Int = newRow.control.value ?? UISegmentedControl.noSegment
    if segments.selectedSegmentIndex != index { segments.selectedSegmentIndex = index }
    show(newRow.control, in: segments)
    // Each segment is an element with its own name, so VoiceOver needs the title apart.
    titleLabel.isAccessibilityElement = true
  }

  private func send() {
    row?.control.send(segments.selectedSegmentIndex)
  }
}

final class MultipleChoiceRowCell: RowView, ListCell {
  private let options: OptionButtonStack = OptionButtonStack()

  override func build() {
    super.build()
    putUnderTitle(options.view)
  }

  func configure(with row: MultipleChoiceRow) {
    let chosen: Set<Int> = row.control.value
    options.onPress = { row.setOption($0, isChosen: !chosen.contains($0)) }
    // The space keeps each title apart from its tick.
    let buttons = options.show(row.options.map { " " + $0 }, isEnabled: row.control.isEnabled)
    for (index, button) in buttons.enumerated() {
      button.setImage(
        UIImage(systemName: chosen.contains(index) ? "checkmark.circle.fill" : "circle"), for: .normal)
      button.setTrait(.selected, chosen.contains(index))
      button.accessibilityLabel = row.options[index]
    }
    show(row.control, naming: nil)
  }
}

final class SearchChoiceRowCell: RowView, ListCell {
  private let field: FormTextField = FormTextField(frame: .zero)
  private let matches: OptionButtonStack = OptionButtonStack()
  private let moreLabel: UILabel = .make(.footnote, color: .secondaryLabel)
  private var row: SearchChoiceRow?

  override func build() {
    super.build()
    for view in [field, matches.view, moreLabel] as [UIView] { putUnderTitle(view) }
    field.autocorrectionType = .no
    field.keys.onReturn = { [weak self] in self?.row?.pressReturn() ?? false }
    field.addAction(UIAction { [weak self] _ in self?.send() }, for: .editingChanged)
  }

  func configure(with newRow: SearchChoiceRow) {
    row = newRow
    field.showText(newRow.control.value)
    field.placeholder = newRow.placeholder
    field.follow(newRow.control)
    let found: [SearchChoiceRow.Match] = newRow.matches
    let window = MatchWindow(count: found.count)
    matches.show(found[window.shown].map(\.label), isEnabled: newRow.control.isEnabled)
    matches.onPress = { found.dropFirst($0).first?.choose() }
    moreLabel.show(window.countAfter == 0 ? nil : newRow.control.messages.moreMatches(window.countAfter))
    show(newRow.control, in: field)
  }

  private func send() {
    row?.control.send(field.text ?? "")
  }
}
#endif
