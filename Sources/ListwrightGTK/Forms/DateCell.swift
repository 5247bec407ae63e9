#if GTK
import CListwrightGTK
import Foundation
import ListwrightForms

/// Shows a `DateRow`: a button that opens a calendar, and menus for the hour and the minute.
///
/// On the button, Up and Down change the day without opening the calendar.
final class DateCell: FormControlCell, ListCell {
  private let titles: TitleStack = TitleStack()
  private let day: BaseWidget = BaseWidget(gtk_menu_button_new())
  private let month: MonthPopover = MonthPopover()
  private let hour: MenuWidget = MenuWidget()
  private let minute: MenuWidget = MenuWidget()
  private let clear: ButtonWidget = ButtonWidget(icon: "edit-clear-symbolic").styled("quiet")
  private let line: BaseWidget
  private var arrows: Controller?
  private var row: DateRow?
  /// The hours and the minutes as text, which depend only on the calendar and its locale.
  private var labels: (calendar: Calendar, hours: [String], minutes: [String])?

  static var preferredHeight: ItemHeight? { .estimated(48) }

  static func make() -> DateCell { DateCell() }

  private init() {
    let controls = BoxWidget(group: .horizontal, spacing: 6, [day, hour, minute, clear])
    line = Self.line(titles, controls)
    super.init([line], control: controls)
    gtk_menu_button_set_popover(day.widget.opaque, month.widget)
    month.onSignal("show") { [weak self] in
      if let row = self?.row { self?.month.open(row) }
    }
    month.onChoose = { [weak self] in self?.row?.choose(day: $0) }
    onInput("notify::selected", from: hour) { [weak self] in
      if let self, let value = chosenValue(in: hour) { row?.choose(hour: value) }
    }
    onInput("notify::selected", from: minute) { [weak self] in
      if let self, let value = chosenValue(in: minute) { row?.choose(minute: value) }
    }
    clear.onClick = { [weak self] in self?.row?.control.send(nil) }
    arrows = .intercepting(.plain(.up, .down), on: day.widget, for: self) { cell, stroke in
      guard !cell.keys.isInMenu else { return false }
      cell.row?.step(days: stroke.key == .up ? 1 : -1)
      return true
    }
  }

  override var stops: [BaseWidget] { [day, hour, minute, clear] }

  func configure(with row: DateRow) {
    self.row = row
    let (date, messages) = (row.control.value, row.control.messages)
    show(row.control) {
      titles.show(row.control.title)
      nameRow(row.control.title, value: row.label)
      // Three controls and a title do not fit side by side on a phone.
      gtk_orientable_set_orientation(
        line.widget.opaque, GtkOrientation(row.parts == .dayAndTime ? .vertical : .horizontal))
      gtk_box_set_spacing(line.widget.cast(), row.parts == .dayAndTime ? 4 : 12)
      let visibility: [Bool] = [
        row.parts.hasDay, row.parts.hasTime, row.parts.hasTime, row.canClear && date != nil,
      ]
      for (stop, isShown) in zip(stops, visibility) {
        if !isShown { moveFocus(outOf: stop) }
        stop.isVisible = isShown
      }
      if clear.title != messages.clear { clear.title = messages.clear }
      let label: String = row.dayLabel.withoutNUL
      if gtk_menu_button_get_label(day.widget.opaque).map({ String(cString: $0) }) != label {
        gtk_menu_button_set_label(day.widget.opaque, label)
        day.accessibleName = label
      }
      if row.parts.hasTime { showTime(of: row) }
    }
  }

  func prepareForReuse() {
    gtk_menu_button_popdown(day.widget.opaque)
  }

  private func showTime(of row: DateRow) {
    if labels?.calendar != row.calendar { labels = (row.calendar, row.hourLabels, row.minuteLabels) }
    guard let labels else { return }
    let messages: FormMessages = row.control.messages
    let parts: [(MenuWidget, [String], Calendar.Component, String)] = [
      (hour, labels.hours, .hour, messages.hour), (minute, labels.minutes, .minute, messages.minute),
    ]
    for (menu, options, unit, name) in parts {
      let value: Int? = row.control.value.map { row.calendar.component(unit, from: $0) }
      // A menu always shows one of its options, so without a date it starts with a dash.
      menu.show(value == nil ? ["–"] + options : options, selected: value ?? 0)
      if menu.accessibleName != name { menu.accessibleName = name }
    }
  }

  private func chosenValue(in menu: MenuWidget) -> Int? {
    row?.control.value != nil ? menu.selected : menu.selected > 0 ? menu.selected - 1 : nil
  }
}
#endif
