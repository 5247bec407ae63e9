#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

/// Shows a `DateRow`. A picker cannot be empty, so without a date a button stands in its place and sets the first one.
final class DateRowCell: RowView, ListCell {
  private let picker: UIDatePicker = UIDatePicker(frame: .zero)
  private lazy var setButton: UIButton = .make { [weak self] in
    if let row = self?.row { row.control.send(row.startingDate) }
  }
  private lazy var clearButton: UIButton = .make(symbol: "xmark.circle.fill") { [weak self] in
    self?.row?.control.send(nil)
  }
  private var row: DateRow?

  override func build() {
    super.build()
    picker.preferredDatePickerStyle = .compact
    picker.addAction(UIAction { [weak self] _ in self?.send() }, for: .valueChanged)
    clearButton.tintColor = .tertiaryLabel
    for view in [picker, setButton, clearButton] as [UIView] { addAccessory(view) }
  }

  func configure(with newRow: DateRow) {
    let old: DateRow? = row
    row = newRow
    // The picker's calendar may be open, so each setting is written only when it has changed.
    if newRow.parts != old?.parts {
      picker.datePickerMode = !newRow.parts.hasTime ? .date : newRow.parts.hasDay ? .dateAndTime : .time
    }
    if newRow.calendar != old?.calendar {
      picker.locale = newRow.calendar.locale
      picker.calendar = newRow.calendar
      picker.timeZone = newRow.calendar.timeZone
    }
    if newRow.range != old?.range {
      picker.minimumDate = newRow.range.lowerBound == .distantPast ? nil : newRow.range.lowerBound
      picker.maximumDate = newRow.range.upperBound == .distantFuture ? nil : newRow.range.upperBound
    }
    // A picker shows a date outside its range as the nearest one inside, so the button shows the true one.
    let isPickable: Bool = newRow.control.value != nil && newRow.isInRange
    if isPickable && picker.date != newRow.startingDate { picker.date = newRow.startingDate }
    picker.setShown(isPickable)
    setButton.setShown(!isPickable)
    setButton.setTitle(newRow.label, for: .normal)
    setButton.accessibilityValue = newRow.label
    clearButton.setShown(newRow.canClear && newRow.control.value != nil)
    clearButton.accessibilityLabel = newRow.control.messages.clear
    clearButton.isEnabled = newRow.control.isEnabled
    show(newRow.control, in: isPickable ? picker : setButton)
  }

  private func send() {
    row?.control.send(picker.date)
  }
}
#endif
