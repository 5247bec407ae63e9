import Listwright
import Observation

/// A week in a layout of the app's own.
@MainActor @Observable
final class CalendarScreen: Screen {
  private let list: any HostedList
  private var week: Int = 1
  private var hourHeight: Double = 48
  private var chosen: String?

  init(list: some HostedList) {
    self.list = list
    // Another week must open at the same hour, wherever its appointments are.
    list.anchorsToItems = false
    list.observe { [weak self] in
      if let self { section }
    }
    list.scroll(to: 7, in: "week", at: .start)
  }

  var controls: [ScreenControl] {
    [
      .button("Previous") { self.week -= 1 },
      .button("Next") { self.week += 1 },
      .toggle("Taller") { isTall in
        self.list.hold(at: ListPoint(x: 0, y: 200))
        self.hourHeight = isTall ? 96 : 48
      },
    ]
  }

  var status: String { "Week \(week)" + (chosen.map { ", \($0)" } ?? "") }

  private var section: some ListComponent {
    let appointments = Appointment.all(inWeek: week)
    let hourSlots = (0..<24).map { WeekLayout.Slot(day: nil, hours: Double($0)..<Double($0 + 1)) }
    return ListSection("week") {
      for hour in 0..<24 { ListRow(HourLine(hour: hour), id: hour) }
      for appointment in appointments {
        ListRow(appointment, id: appointment.title).onSelect { [weak self] in self?.chosen = appointment.title
        }
      }
    }
    .layout(.custom(WeekLayout(slots: hourSlots + appointments.map(\.slot), hourHeight: hourHeight)))
    // Seven days in less room than this would cut the appointments' titles short.
    .scrollsSideways(breadth: 700, carriesHeaders: true)
    .header(Weekdays(), height: .fixed(36), pinned: true)
  }
}
