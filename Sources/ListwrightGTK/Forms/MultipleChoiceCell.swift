#if GTK
import CListwrightGTK
import ListwrightForms

/// Shows a `MultipleChoiceRow`, with a check button for each option.
final class MultipleChoiceCell: FormControlCell, ListCell {
  private let title: LabelWidget = .fieldTitle()
  private let checks: OptionButtons = OptionButtons(.vertical)
  private var row: MultipleChoiceRow?

  static var preferredHeight: ItemHeight? { .estimated(110) }

  static func make() -> MultipleChoiceCell { MultipleChoiceCell() }

  private init() {
    super.init([title, checks], control: checks)
    checks.makeButton = { [unowned self] index, label in
      let check = BaseWidget(gtk_check_button_new())
      gtk_check_button_set_child(check.widget.cast(), label.widget)
      onInput("toggled", from: check) { [weak self, pointer = check.widget] in
        self?.row?.setOption(index, isChosen: gtk_check_button_get_active(pointer.cast()) != 0)
      }
      return check
    }
  }

  override var stops: [BaseWidget] { checks.buttons }

  func configure(with row: MultipleChoiceRow) {
    self.row = row
    show(row.control) {
      title.show(row.control.title)
      checks.show(row.options, willHide: moveFocus(outOf:))
      let chosen: Set<Int> = row.control.value
      for (index, check) in checks.buttons.enumerated() {
        gtk_check_button_set_active(check.widget.cast(), gboolean(chosen.contains(index)))
      }
    }
  }
}
#endif
