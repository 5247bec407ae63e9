#if GTK
import CListwrightGTK
import ListwrightForms

/// Shows a `SegmentedChoiceRow`. The segments are one stop for Tab, and Left and Right choose among them.
final class SegmentedChoiceCell: FormControlCell, ListCell {
  private let title: LabelWidget = .fieldTitle()
  private let segments: OptionButtons = OptionButtons(.horizontal).styled("segments")
  private var arrows: Controller?
  private var row: SegmentedChoiceRow?

  static var preferredHeight: ItemHeight? { .estimated(70) }

  static func make() -> SegmentedChoiceCell { SegmentedChoiceCell() }

  private init() {
    super.init([title, segments], control: segments)
    gtk_box_set_homogeneous(segments.widget.cast(), gboolean(true))
    segments.makeButton = { [unowned self] index, label in
      let segment = BaseWidget(gtk_toggle_button_new())
      gtk_button_set_child(segment.widget.cast(), label.widget)
      // Taking the focus from a field could show its error, and move the segment away in mid-click.
      gtk_widget_set_focus_on_click(segment.widget, gboolean(false))
      onInput("toggled", from: segment) { [weak self] in self?.row?.control.send(index) }
      return segment
    }
    arrows = .intercepting(.plain(.left, .right), on: segments.widget, for: self) { $0.handle($1.key) }
  }

  func configure(with row: SegmentedChoiceRow) {
    self.row = row
    show(row.control) {
      title.show(row.control.title)
      let hadFocus: Bool = segments.containsFocus
      segments.show(row.options, alignment: 0.5, willHide: moveFocus(outOf:))
      let (buttons, chosen) = (segments.buttons, row.control.value)
      if let stop = buttons.dropFirst(chosen ?? 0).first {
        gtk_widget_set_focusable(stop.widget, gboolean(true))
        if hadFocus { stop.grabFocus() }
      }
      for (index, segment) in buttons.enumerated() {
        gtk_toggle_button_set_active(segment.widget.cast(), gboolean(index == chosen))
        gtk_widget_set_focusable(segment.widget, gboolean(index == chosen ?? 0))
      }
    }
  }

  private func handle(_ key: Keystroke.Key) -> Bool {
    guard let row else { return false }
    let steps: Int = key == .right ? rightwards : -rightwards
    row.control.send(row.control.value.map { $0 + steps } ?? 0)
    keys.flush()
    return true
  }
}
#endif
