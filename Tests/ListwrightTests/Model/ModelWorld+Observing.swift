import ListwrightTesting
import Observation
import SeededRandom

/// The app's data as `observe` sees it.
@Observable
final class ModelStore {
  var sections: [ModelSection] = []
  /// Changes with every edit, even one that leaves the sections equal.
  var revision = 0
  /// No description reads this.
  var unread = 0
}

// The steps and the promises of `observe`.
extension ModelWorld {
  /// Changes between describing the list with `show` and with `observe`.
  func toggleObserving() {
    isObserving.toggle()
    show(animated: true)
    guard isObserving else { return }
    list.observe { [unowned self] in observedContent() }
  }

  /// Changes the store a few times before one frame, and counts the descriptions that follow.
  func changeStore(_ random: inout SeededRandom) throws(Violation) {
    let (described, updates) = (observedCount, updateCount)
    let changes = Int.random(in: 0...3, using: &random)
    store.unread += 1
    for _ in 0..<changes {
      // A list that no longer observes must ignore the store, so the test can put anything there.
      if isObserving { data.edit(using: &random) }
      store.sections = isObserving ? data.sections : []
      store.revision += 1
    }
    _ = list.offset
    try require(
      updateCount > updates || observedCount - described == (isObserving && changes > 0 ? 1 : 0),
      "observe describes once for a frame's changes to what it read",
      "\(changes) changes gave \(observedCount - described) descriptions")
  }

  private func observedContent() -> ListContent {
    observedCount += 1
    _ = store.revision
    return content(of: store.sections)
  }
}
