#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// What a presenter remembers in order to tell the app of scrolling, impressions and the most visible items.
@MainActor
final class PresenterEvents {
  var onScroll: ((ScrollState) -> Void)?
  var impressions: ImpressionTracker = ImpressionTracker()
  private var mostVisible: ItemChangeTracker = ItemChangeTracker { $0.handlers.extras.onMostVisible }
  private let timer: WakeTimer = WakeTimer()
  private var isWatched: Bool = false
  private var last: (state: ScrollState, time: Double) = (ScrollState(), 0)

  /// Whether there may be anything to tell. That is so once more after the last section that asked has gone.
  ///
  /// - Parameter described: Every section, if the description is new.
  func isWatching(_ described: [SectionDescription]?) -> Bool {
    let wasWatched = isWatched
    isWatched = described?.contains { $0.handlers.extras.watchesFractions } ?? isWatched
    return isWatched || wasWatched
  }

  /// - Parameter wake: Called when an item that is showing now will have done so for long enough.
  func send(_ sightings: [Sighting], described: [SectionDescription]?, wake: @escaping @MainActor () -> Void)
  {
    let now = CACurrentMediaTime()
    let (calls, nextTime) = impressions.update(sightings, at: now)
    timer.set(to: nextTime, now: now, wake: wake)
    for call in calls + mostVisible.update(sightings, described: described) { call() }
  }

  func didScroll(to offset: Double, phase: ScrollState.Phase) {
    let now = CACurrentMediaTime()
    var state = ScrollState()
    (state.offset, state.phase) = (offset, phase)
    if phase != .idle && now > last.time { state.velocity = (offset - last.state.offset) / (now - last.time) }
    let isNew = state != last.state
    last = (state, now)
    if isNew { onScroll?(state) }
  }
}
#endif
