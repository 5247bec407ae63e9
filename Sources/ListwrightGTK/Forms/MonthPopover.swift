#if GTK
import CListwrightGTK
import Foundation
import ListwrightForms

/// A month of buttons in the form's calendar. `GtkCalendar` knows only the Gregorian one, and has no range.
///
/// The arrows move by a day or a week, Page Up and Page Down by a month, and those two with Shift by a year.
final class MonthPopover: BaseWidget {
  var onChoose: (Date) -> Void = { _ in }

  private let title: LabelWidget = LabelWidget(alignment: 0.5).styled("month").expanded()
  private let grid: BaseWidget = BaseWidget(gtk_grid_new())
  private let weekdays: [LabelWidget] = (0..<7).map { _ in LabelWidget(alignment: 0.5).styled("weekday") }
  private let days: [ButtonWidget] = (0..<42).map { _ in ButtonWidget().styled("quiet") }
  private let turners: [(button: ButtonWidget, count: Int, unit: Calendar.Component)] = [
    (ButtonWidget(icon: "go-first-symbolic"), -1, .year),
    (ButtonWidget(icon: "go-previous-symbolic"), -1, .month),
    (ButtonWidget(icon: "go-next-symbolic"), 1, .month), (ButtonWidget(icon: "go-last-symbolic"), 1, .year),
  ]
  private var content: BoxWidget?
  private var keys: Controller?
  private var page: MonthPage?
  private var chosen: Date?

  init() {
    super.init(gtk_popover_new())
    styled("form-month")
    for (button, count, unit) in turners {
      button.styled("quiet").onClick = { [weak self] in self?.move(by: count, unit) }
      gtk_widget_set_focusable(button.widget, gboolean(false))
    }
    for (index, cell) in (weekdays as [BaseWidget] + days).enumerated() {
      gtk_grid_attach(grid.widget.cast(), cell.widget, Int32(index % 7), Int32(index / 7), 1, 1)
    }
    gtk_grid_set_column_homogeneous(grid.widget.cast(), gboolean(true))
    let buttons: [BaseWidget] = turners.map(\.button)
    content = BoxWidget(
      .vertical, spacing: 4, [BoxWidget(.horizontal, Array(buttons[..<2] + [title] + buttons[2...])), grid])
    gtk_popover_set_child(widget.cast(), content?.widget)
    let strokes: Set<Keystroke> = .plain(.left, .right, .up, .down, .pageUp, .pageDown, .return, .space)
    let years: [Keystroke] = [Keystroke(.pageUp, modifiers: .shift), Keystroke(.pageDown, modifiers: .shift)]
    keys = .intercepting(strokes.union(years), on: widget, for: self) { $0.handle($1) }
  }

  /// Shows the month of the row's date.
  func open(_ row: DateRow) {
    let messages: FormMessages = row.control.messages
    let names: [String] = [
      messages.previousYear, messages.previousMonth, messages.nextMonth, messages.nextYear,
    ]
    for (turner, name) in zip(turners, names) { turner.button.title = name }
    (page, chosen) = (MonthPage(row), row.control.value)
    showPage()
  }

  private func move(by count: Int, _ unit: Calendar.Component) {
    page?.move(by: count, unit)
    showPage()
  }

  private func choose(_ date: Date) {
    gtk_popover_popdown(widget.cast())
    onChoose(date)
  }

  private func showPage() {
    guard let page else { return }
    title.text = page.title
    for (label, initial) in zip(weekdays, page.weekdays) { label.text = initial }
    for (button, count, unit) in turners { button.isEnabled = page.canTurn(by: count, unit) }
    let month: [MonthPage.Day?] = page.days
    let cursor: Int? = month.firstIndex { day in day.map { page.isSameDay($0, as: page.cursor) } == true }
    // The focus moves first, since the button that has it may be about to be disabled.
    if let cursor {
      days[cursor].isEnabled = true
      gtk_widget_set_focusable(days[cursor].widget, gboolean(true))
      days[cursor].grabFocus()
    }
    for (index, button) in days.enumerated() {
      let day: MonthPage.Day? = index < month.count ? month[index] : nil
      // Every place keeps its button, so that the popover does not change its size from month to month.
      (button.title, button.isEnabled) = (day?.label, day?.isEnabled == true)
      button.accessibleName = day?.name
      button.styled("chosen", day.map { page.isSameDay($0, as: chosen) } == true).styled(
        "cursor", index == cursor)
      button.onClick = { [weak self] in
        if let day { self?.choose(day.date) }
      }
      gtk_widget_set_focusable(button.widget, gboolean(index == cursor))
    }
  }

  private func handle(_ stroke: Keystroke) -> Bool {
    switch stroke.key {
    case .left: move(by: -rightwards, .day)
    case .right: move(by: rightwards, .day)
    case .up: move(by: -7, .day)
    case .down: move(by: 7, .day)
    case .pageUp: move(by: -1, stroke.modifiers == .shift ? .year : .month)
    case .pageDown: move(by: 1, stroke.modifiers == .shift ? .year : .month)
    default: if let page { choose(page.cursor) }
    }
    return true
  }
}
#endif
