import SeededRandom

/// One thing that could make a reader lose their place. Its details come from its own seed.
struct ReadingStep: CustomStringConvertible {
  enum Kind: CaseIterable {
    case update, resort, removeShown, moveShown, updateOffScreen, growCell
    case resize, inset, switchLayout, thereAndBack, reshapeCarousel
    case scroll, jump, straddleTwoRows, drag, pan, tap, tapHeader, holdPress, key, edit, endEditing
    case request, requestEdge, requestTwice, updateDuringRequest, load, loadDuringScroll, toggleLoader
    case reopen, reopenInParts, reopenBeforeItems, reopenShrunk, cancelRestore, restoreWithLoader,
      restoreWithoutItem
  }

  var kind: Kind
  var seed: Int

  var description: String { "\(kind)(\(seed))" }

  static func sequence(seed: Int, count: Int) -> [ReadingStep] {
    var random = SeededRandom(seed: seed)
    let common: [Kind] = [.update, .update, .update, .scroll, .scroll, .growCell, .resize, .inset, .request]
    let kinds =
      Kind.allCases + common + common + [
        .load, .key, .tapHeader, .jump, .holdPress, .moveShown, .removeShown, .restoreWithLoader,
      ]
    return (0..<count).map { _ in
      ReadingStep(kind: kinds.pick(&random), seed: .random(in: 0..<10_000, using: &random))
    }
  }
}
