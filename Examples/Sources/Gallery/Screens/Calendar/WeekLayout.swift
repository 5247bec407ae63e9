import Listwright

/// Seven columns of a day each, beside a gutter for the hours. Time runs downwards.
struct WeekLayout: CustomLayout {
  /// When something happens. Times are in hours from midnight.
  struct Slot: Equatable {
    /// From 0 to 6, or nil for something that runs across the whole week, as an hour's line does.
    var day: Int?
    var hours: Range<Double>
  }

  static let gutter: Double = 56

  /// One slot for each item.
  var slots: [Slot]
  var hourHeight: Double

  func frames(forItems count: Int, in container: LayoutContainer) -> [ListRect] {
    let dayWidth = max(0, container.size.width - Self.gutter) / 7
    return slots.indices.map { index in
      let hours = slots[index].hours
      let (top, height) = (hours.lowerBound * hourHeight, (hours.upperBound - hours.lowerBound) * hourHeight)
      guard let day = slots[index].day else {
        return ListRect(x: 0, y: top, width: container.size.width, height: height)
      }
      // Appointments that overlap share their day's column.
      let rivals = slots.indices.filter { slots[$0].day == day && slots[$0].hours.overlaps(hours) }
      let width = dayWidth / Double(max(1, rivals.count))
      let lane = Double(rivals.count { $0 < index })
      return ListRect(
        x: Self.gutter + Double(day) * dayWidth + lane * width, y: top, width: width, height: height)
    }
  }
}
