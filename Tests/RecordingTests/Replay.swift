import Listwright
import ListwrightTesting

/// A recording's layout, shown in a list and scrolled to where the recording was made.
@MainActor
struct Replay {
  /// A view that is not an item, and the size that it takes if it is asked.
  private struct Supplement {
    var measured: ListSize?
  }

  private let recording: Recording
  private let list: HeadlessList

  init(_ recording: Recording) {
    self.recording = recording
    list = HeadlessList(
      width: recording.container.width, height: recording.container.height, scale: recording.scale)
    list.axis = recording.axis
    list.safeAreaInsets = recording.contentInsets
    list.flowDefaults = recording.flowDefaults
    list.sectionSpacing = recording.sectionSpacing
    list.measureSize(Supplement.self) { $0.measured ?? $1 }
    list.show {
      for (index, section) in recording.sections.enumerated() { Self.description(of: section, id: index) }
    }
    // Only a view that has been shown has been measured.
    var previous = -1.0
    while list.offset > previous {
      previous = list.offset
      list.scroll(by: recording.axis.turn(recording.container).length)
    }
    list.scroll(toEdge: .start)
    if let (x, y) = recording.contentOffset {
      let insets = recording.contentInsets
      list.scroll(by: recording.axis == .vertical ? y + insets.top : x + insets.leading)
    }
  }

  /// Each way in which the list differs from the recording.
  var differences: [String] {
    var differences = list.diagnostics.map(\.description)
    func compare(_ name: String, _ actual: [Double]?, _ expected: [Double?]) {
      let isNear = actual.map {
        zip($0, expected).allSatisfy { abs($0 - ($1 ?? $0)) <= recording.tolerance + 1e-9 }
      }
      guard isNear != true else { return }
      let seen = expected.map { $0.map { "\($0)" } ?? "_" }.joined(separator: ", ")
      differences.append("\(name) is \(actual.map { "\($0)" } ?? "missing"), not [\(seen)]")
    }
    for sighting in recording.sightings {
      let frame = frame(kind: sighting.kind, section: sighting.section, number: sighting.item)
      compare(
        "\(sighting.kind ?? "item") \(sighting.item) of section \(sighting.section)",
        frame.map { [$0.x, $0.y, $0.width, $0.height] }, sighting.frame)
    }
    if let size = recording.contentSize {
      compare("the content size", [contentSize.width, contentSize.height], size)
    }
    for (kind, section) in recording.absent where !frames(kind: kind, section: section).isEmpty {
      differences.append("section \(section) has a \(kind)")
    }
    return differences
  }

  private static func description(of recorded: RecordedSection, id: Int) -> ListSection<Int, Never> {
    var section = ListSection(id, items: 0..<recorded.count).layout(recorded.layout)
    if let sizes = recorded.sizes { section = section.itemSize { sizes[$0] } }
    for (name, role) in recorded.views {
      let kind = SupplementaryKind(name)
      switch role {
      case .boundary(let measured): section = section.supplementary(kind, Supplement(measured: measured))
      case .decoration: section = section.supplementary(kind, Supplement())
      case .itemBadge, .groupBadge: section = section.badge(kind) { _ in ListRow(Supplement()) }
      }
    }
    return section
  }

  private var contentSize: ListSize {
    let insets = recording.axis.turn(recording.contentInsets)
    let breadth = recording.axis.turn(recording.container).breadth - insets.near - insets.far
    return recording.axis.turn(
      AxisSize(length: list.contentLength - insets.start - insets.end, breadth: breadth))
  }

  /// UIKit numbers an item's badge by the item, and any other view among those of its kind.
  private func frame(kind: String?, section: Int, number: Int) -> ListRect? {
    guard recording.sections.indices.contains(section) else { return nil }
    guard let kind else { return contentFrame(kind: nil, section: section, item: number) }
    if case .itemBadge = recording.sections[section].views[kind] {
      return contentFrame(kind: kind, section: section, item: number)
    }
    return frames(kind: kind, section: section).dropFirst(number).first
  }

  private func frames(kind: String, section: Int) -> [ListRect] {
    let count = recording.sections.indices.contains(section) ? recording.sections[section].count : 0
    return (-1..<count).compactMap { contentFrame(kind: kind, section: section, item: $0) }
  }

  private func contentFrame(kind: String?, section: Int, item: Int) -> ListRect? {
    let offset = list.offset
    guard
      var frame = list.engine.frame(
        section: section, kind: kind.map { SupplementaryKind($0) }, item: item < 0 ? nil : item)
    else { return nil }
    frame.x += (recording.axis == .horizontal ? offset : 0) - recording.contentInsets.leading
    frame.y += (recording.axis == .vertical ? offset : 0) - recording.contentInsets.top
    return frame
  }
}
