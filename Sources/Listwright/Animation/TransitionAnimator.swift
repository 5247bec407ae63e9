/// Takes one pass's step from the scene that was on screen to the new one, by giving each element its resting
/// pose and the motion that leads there.
@MainActor
struct TransitionAnimator {
  /// What has happened in the pass.
  struct Step {
    /// The list's animation settings. They are nil if nothing may move gradually in this pass.
    let settings: ListAnimation?
    /// Whether the changes that this pass makes are animated.
    let isAnimated: Bool
    /// Whether the list is staying at its end, as a chat does.
    let followsEnd: Bool
    /// The offset that the pass ends at.
    let offset: Double
    /// How far the engine has moved the offset to keep the anchor still. Old frames move by the same distance.
    let correction: Double
    /// How far the list has scrolled since the last pass. A stuck header did not follow that.
    let scrollDistance: Double
    /// Whether that was a short step, and no request has landed with it.
    let isScrollStep: Bool
    /// The first item of the last scene, at its place before the update.
    let firstItemBefore: ItemPlace?
    /// What lay around the last scene, at its place before the update. It is known only if the pass is animated.
    let surroundingsBefore: [PlacedElement]
  }

  let stack: SectionStack
  let cells: VisibleCells
  let filler: ViewportFiller
  let timeline: AnimationTimeline
  let step: Step

  var bounds: AxisRect { stack.projection.bounds(at: step.offset) }

  /// Moves the elements of `placed` to their places, and sends off or sets aside all the others.
  func animate(to placed: [VisibleElement]) {
    for element in cells.allElements where element.isDrawn {
      element.animation.motion.dropFinished()
      element.animation.restingPose.frame.start +=
        step.correction + distanceCarried(element)
      // An update has brought this element back while it was fading out.
      if element.isCurrent && element.animation.isFadingOut { element.animation.phase = .outOfPlace }
    }
    if step.isAnimated { slideArrivals(in: placed) }
    let arrivals = step.isAnimated ? itemsAppendedAtFollowedEnd(in: placed) : nil
    if step.isScrollStep && !step.isAnimated && timeline.isRunning { joinMotion(in: placed) }
    for element in placed { moveToPlace(element) }
    slideDepartures(from: placed)
    if let (leader, followers) = arrivals {
      for element in followers { element.animation.motion.move(with: .end, of: leader.animation.motion) }
    }
    for element in cells.allElements where element.status == .removed { fadeOut(element) }
  }

  /// Changes an element's resting pose, and adds the motion that leaves it drawn where it was.
  func move(_ element: VisibleElement, to pose: Pose) {
    let difference = element.animation.restingPose.adding(pose, times: -1)
    element.animation.restingPose = pose
    if let settings = step.settings, !difference.isNegligible {
      element.animation.motion.add(difference, dyingWith: timeline.animationStartingNow(settings))
    }
  }

  /// How far pinning has carried an element along with the pass's scroll. It may have stuck or come loose on the way.
  private func distanceCarried(_ element: VisibleElement) -> Double {
    guard element.layout.isPinned, step.scrollDistance != 0 else { return 0 }
    guard element.isCurrent, filler.isPlaced(element), let placed = stack.element(at: element.key) else {
      return element.animation.isStuck ? step.scrollDistance : 0
    }
    return element.layout.frame.start
      - stack.pinnedFrame(of: placed, at: step.offset - step.scrollDistance).start
  }

  /// The rows that an update has added after all the others, and the row before them, if the list has moved along
  /// to stay at its end. They must come in behind that row, or it would be drawn over them as it makes room.
  private func itemsAppendedAtFollowedEnd(in placed: [VisibleElement]) -> (VisibleElement, [VisibleElement])?
  {
    guard step.followsEnd else { return nil }
    // The row before them is not among `placed` if they are so many that it has been pushed out of the window.
    let drawn = cells.allElements.filter { $0.place != nil && $0.isDrawn }
    guard let leader = drawn.max(by: { $0.key.owner < $1.key.owner }),
      let frame = stack.element(at: leader.key)?.frame
    else { return nil }
    let end = frame.end - Tolerance.visible
    return (
      leader, placed.filter { !$0.animation.hasPose && !$0.layout.isPinned && $0.layout.frame.start > end }
    )
  }

  /// Has each row that scrolls into view keep its distance from a neighbour that is still moving.
  private func joinMotion(in placed: [VisibleElement]) {
    func isRow(_ element: VisibleElement) -> Bool {
      element.isCurrent && !element.layout.isInCarousel && !element.layout.isPinned
        && !element.animation.isLifted
        && element.layout.layer != .background && stack.projection.isAloneOnLine(element.layout.frame)
    }
    let isForwards = step.scrollDistance > 0
    let drawn = cells.allElements.filter {
      $0.isDrawn && isRow($0) && (filler.isPlaced($0) || !$0.animation.motion.isStill)
    }
    let outermost = drawn.max {
      ($0.animation.restingPose.frame.start < $1.animation.restingPose.frame.start) == isForwards
    }
    // Rows that followed one which is far from its place would leave the viewport blank.
    guard let leader = outermost?.animation, !leader.motion.isStill,
      abs(leader.currentPose.frame.start - leader.restingPose.frame.start) <= stack.projection.margin.length
    else { return }
    for element in placed
    where !element.animation.hasPose && isRow(element)
      && (element.layout.frame.start > leader.restingPose.frame.start) == isForwards
    {
      element.animation.motion.move(with: isForwards ? .end : .start, of: leader.motion)
    }
  }

  private func moveToPlace(_ element: VisibleElement) {
    let frame = element.layout.frame
    let pose = Pose(frame: frame, opacity: 1)
    switch element.animation.phase {
    case .inserted where step.isAnimated:
      element.animation.restingPose = beginTransition(of: element, at: frame)
      move(element, to: pose)
    case .inPlace where step.isAnimated, .outOfPlace:
      move(element, to: pose)
    default:
      element.animation.restingPose = pose
    }
    element.animation.phase = .inPlace
    element.animation.wholeSize = frame.size
    element.animation.isStuck =
      element.layout.isPinned && frame.start != stack.element(at: element.key)?.frame.start
    if element.animation.motion.isStill {
      element.animation.transition = nil
      element.animation.isLifted = element.animation.isLifted && element === cells.keptElement
    }
  }

  private func fadeOut(_ element: VisibleElement) {
    let isMoving = !element.animation.motion.isStill
    let frame = element.animation.restingPose.frame
    if element.animation.isFadingOut {
      if !isMoving { cells.release(element) }
    } else if step.isAnimated && (isMoving || frame.shows(in: bounds)) {
      element.animation.phase = .fadingOut
      move(element, to: beginTransition(of: element, at: frame))
    } else {
      cells.release(element)
    }
  }

  /// Chooses how an element enters or leaves, and returns the pose in which that transition hides it.
  private func beginTransition(of element: VisibleElement, at frame: AxisRect) -> Pose {
    let transition = element.description.transition ?? step.settings?.transition ?? .fade
    element.animation.transition = transition
    return transition.hiddenPose(for: frame, listBreadth: bounds.breadth)
  }
}

// The poses of an element that the user drags, which follow the pointer and not the layout.
extension TransitionAnimator {
  /// Draws an element above all others, until it has been dropped and has come to rest.
  static func lift(_ element: VisibleElement) {
    element.animation.isLifted = true
  }

  /// Draws a lifted element exactly at `frame` in this pass.
  static func carry(_ element: VisibleElement, to frame: AxisRect) {
    lift(element)
    element.animation.restingPose = Pose(frame: frame, opacity: 1)
    element.animation.motion = Motion()
  }

  /// Has a lifted element glide from where it is to its place.
  static func drop(_ element: VisibleElement) {
    if element.isCurrent { element.animation.phase = .outOfPlace }
  }
}
