import ListwrightTesting
import Testing

@testable import Listwright

// How to add a gesture: its setting and modifier, the gesture itself, and its enrolment.

struct ScrubSetting: FeatureSetting {
  let featureName: String = "scrubbing"
  let action: (Any, Double) -> Void
}

extension ItemSection {
  /// Sets what to call with how far a finger has dragged an item across the list, when it comes up.
  public func onScrub(_ action: @escaping (Item, Double) -> Void) -> Self {
    let setting = ScrubSetting { item, distance in Self.typed(item).map { action($0, distance) } }
    return changing { $0.handlers.extras.featureSettings.append(setting) }
  }
}

@MainActor
final class RowScrub: Gesture {
  private let hits: HitTester
  private let choices: Choices
  private var scrub: (row: Choice, start: ListPoint, distance: Double)?

  init(hits: HitTester, choices: Choices) { (self.hits, self.choices) = (hits, choices) }

  var isActive: Bool { scrub != nil }

  func wants(_ start: GestureStart) -> Bool {
    guard start.device == .finger, start.distance(across: hits.stack.projection.axis) != nil,
      let place = hits.element(at: start.point)?.place
    else { return false }
    return hits.stack.sections[place.section].description.setting(ScrubSetting.self) != nil
  }

  func begin(_ start: GestureStart) {
    scrub = hits.element(at: start.point)?.place.map { (choices.record($0), start.point, 0) }
  }

  func move(to point: ListPoint, scale: Double) {
    guard let start = scrub?.start else { return }
    scrub?.distance = hits.stack.projection.towardsTrailingSide(point.movement(from: start))
  }

  func end(isCancelled: Bool, velocity: ListPoint) {
    guard let (row, _, distance) = scrub.take(), !isCancelled else { return }
    choices.run(row) {
      guard let (section, item) = row.originItem else { return }
      section.setting(ScrubSetting.self)?.action(item, distance)
    }
  }
}

@MainActor
struct GestureSamples {
  @Test(arguments: [(["x", "a", "b"], ["b 90.0"]), (["a"], [])])
  func aNewGestureNeedsNoHostAndActsOnItsOwnRow(later: [String], expected: [String]) {
    let list = HeadlessList(width: 300, height: 400)
    let interactions = list.engine.parts.interactions
    let (arbiter, hits, choices) = (interactions.arbiter, interactions.hits, interactions.choices)
    arbiter.enrol(RowScrub(hits: hits, choices: choices))
    var log: [String] = []
    func show(_ items: [String]) {
      list.show {
        ListSection("s", items: items).layout(.list(height: .fixed(50)))
          .onScrub { log.append("\($0) \($1)") }.onSelect { log.append("tap \($0)") }
      }
    }
    show(["a", "b"])
    list.actsAsFinger = true
    list.drag(from: point(10, 75), to: point(100, 75)) { show(later) }
    #expect(log == expected)
  }
}
