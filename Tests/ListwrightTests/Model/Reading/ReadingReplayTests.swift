import Testing

/// Short sequences from long runs of `ReadingModelTests`, each of which reaches a case that the default run does not.
@MainActor
struct ReadingReplayTests {
  private func expectToHold(
    seed: Int, _ steps: [(ReadingStep.Kind, Int)], _ location: SourceLocation = #_sourceLocation
  ) async {
    let result = await ReadingWorld.play(seed: seed, steps.map { ReadingStep(kind: $0, seed: $1) })
    #expect(result.violation?.detail == nil, sourceLocation: location)
  }

  @Test func aRetriedRestoreLandsWhenItsLoaderIsRemoved() async {
    await expectToHold(
      seed: 195, [(.load, 2526), (.restoreWithLoader, 5662), (.update, 2588), (.toggleLoader, 2767)])
  }

  @Test func aTappedRowThatOnlyAnEstimateMakesLongerIsNotHeld() async {
    await expectToHold(
      seed: 977, [(.switchLayout, 7342), (.stopFollowing, 8209), (.swapNeighbors, 7020), (.tapToGrow, 2153)])
  }

  @Test func aRequestThatWasCutShortDoesNotGoBackOnceItsLoaderIsRemoved() async {
    await expectToHold(
      seed: 6571, [(.toggleLoader, 2255), (.request, 6985), (.toggleLoader, 4811), (.drag, 7606)])
  }

  @Test func aRestoredRowOutOfViewHasItsMeasuredLength() async {
    await expectToHold(
      seed: 6698,
      [
        (.moveShown, 5188), (.restoreWithoutItem, 9230), (.switchLayout, 7483), (.shrinkAnchor, 3371),
        (.reopenBehindSkeletons, 6893),
      ])
  }

  @Test func aRequestThatMovesNothingLeavesAnEarlierClampInForce() async {
    await expectToHold(seed: 8272, [(.holdPress, 312), (.request, 6712), (.request, 546)])
  }

  @Test func anUpdateHoldsTheRowsThatAStuckHeaderHasReopened() async {
    await expectToHold(seed: 11404, [(.edit, 6621), (.tapHeader, 7134), (.update, 5428)])
  }

  @Test func aNewLayoutHoldsTheRowsThatAStuckHeaderHasReopened() async {
    await expectToHold(seed: 12135, [(.scroll, 2054), (.tapHeader, 963), (.reshapeCarousel, 7343)])
  }

  @Test func theListFollowsItsEdgeThroughTheUpdateThatRemovesAWaitingRequestsItem() async {
    await expectToHold(seed: 14082, [(.toggleLoader, 5831), (.inset, 8141), (.requestTwice, 2559)])
  }

  @Test func theReleaseOfARemovedRowDoesNotEndARunOfResizes() async {
    await expectToHold(seed: 13883, [(.load, 4473), (.key, 4268), (.holdPress, 8231), (.inset, 3051)])
  }

  @Test func aShuffleOfTheNextSectionDoesNotMakeACarouselsChangeANewSort() async {
    await expectToHold(
      seed: 18180,
      [
        (.request, 701), (.cancelRestore, 6992), (.tapToGrow, 5389), (.holdInDescription, 315),
        (.holdInDescription, 3950),
      ])
  }

  @Test func aRequestThatMovesNothingLeavesAClampInForceForACellsNewSize() async {
    await expectToHold(seed: 15652, [(.drag, 2872), (.resort, 5288), (.request, 7319), (.request, 3506)])
  }
}
