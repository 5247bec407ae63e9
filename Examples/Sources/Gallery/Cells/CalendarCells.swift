import CListwrightGTK
import ListwrightGTK

extension Page {
  static let calendar: Page = Page(
    name: "calendar", icon: "x-office-calendar-symbolic",
    style: """
      .hour { padding: 2px 8px; font-size: 12px; box-shadow: inset 0 1px alpha(@theme_fg_color, 0.2); }
      .appointment { margin: 1px; padding: 4px 8px; border-radius: 8px; color: white; font-size: 13px; font-weight: bold; }
      .weekdays { font-weight: bold; box-shadow: inset 0 -1px alpha(@theme_fg_color, 0.12); }
      .calendar cell.pressed { background: none; }
      """
  ) { list in
    list.register(HourCell.self)
    list.register(AppointmentCell.self)
    list.register(WeekdaysCell.self)
    return CalendarScreen(list: list)
  }
}

final class HourCell: LabelWidget, ListCell {
  static func make() -> HourCell {
    let cell = HourCell().styled("hour").styled("dim-label")
    gtk_label_set_yalign(cell.opaque, 0)
    return cell
  }

  func configure(with line: HourLine) { text = line.text }
}

final class AppointmentCell: LabelWidget, ListCell {
  static func make() -> AppointmentCell {
    let cell = AppointmentCell().styled("appointment")
    gtk_label_set_yalign(cell.opaque, 0)
    return cell
  }

  func configure(with appointment: Appointment) {
    text = appointment.title
    tint(appointment.tint)
  }
}

final class WeekdaysCell: BoxWidget, ListCell {
  private let labels: [LabelWidget] = (0..<7).map { _ in LabelWidget(alignment: 0.5) }

  static func make() -> WeekdaysCell {
    let cell = WeekdaysCell(.horizontal).styled("weekdays")
    for label in cell.labels { cell.append(label) }
    gtk_box_set_homogeneous(UnsafeMutablePointer(cell.opaque), 1)
    gtk_widget_set_margin_start(cell.widget, Int32(WeekLayout.gutter))
    return cell
  }

  func configure(with days: Weekdays) {
    for (label, name) in zip(labels, days.names) { label.text = name }
  }
}
