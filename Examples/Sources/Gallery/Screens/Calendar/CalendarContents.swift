/// A made-up appointment.
struct Appointment: Equatable {
  let title: String
  /// Which of the app's six colours it has.
  let tint: Int
  let slot: WeekLayout.Slot

  /// The appointments of a week. Those that recur keep their titles, and so glide to their new times.
  static func all(inWeek week: Int) -> [Appointment] {
    let titles = [
      "Swim", "Market", "Dentist", "Choir", "Seed swap", "Lunch", "Library", "Bake", "Allotment", "Cinema",
      "Run",
    ]
    return titles.enumerated().map { number, title in
      let seed = number * 5 + abs(week) * (number % 3)
      let start = 7 + Double(seed * 7 % 22) / 2
      return Appointment(
        title: title, tint: number,
        slot: WeekLayout.Slot(day: seed % 7, hours: start..<start + 1 + Double(number % 4) / 2))
    }
  }
}

/// The line at the start of an hour.
struct HourLine: Equatable {
  let hour: Int

  var text: String { "\(hour):00" }
}

/// The names above the columns.
struct Weekdays: Equatable {
  let names: [String] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
}
