/// Moves carousels: under a finger, by a wheel's notches, and to show an item.
///
/// Distances and velocities here are those of the carousel's offset, which grows towards its last item.
@MainActor
final class Carousels {
  /// Called with a section's id when the user has scrolled its carousel.
  var onUserScroll: (AnyHashable) -> Void = { _ in }
  private let stack: SectionStack
  private let clock: ListClock
  private let anchors: CarouselAnchors
  /// The carousel that a finger is on, and how far the finger has gone past either end.
  private var pan: (section: SectionState, excess: Double)?

  /// The seconds that one notch of a wheel takes.
  private static var stepDuration: Double { 0.3 }

  init(stack: SectionStack, clock: ListClock, anchors: CarouselAnchors) {
    self.stack = stack
    self.clock = clock
    self.anchors = anchors
  }

  var isPanning: Bool { pan != nil }
  var pannedSection: SectionState? { pan?.section }

  /// Whether a section's carousel is still gliding in the current frame.
  func isGliding(section index: Int) -> Bool {
    stack.sections[index].carousel.glide.isMoving(at: clock.passTime)
  }

  /// How far a carousel that the user has let go has still to glide.
  func flingLeft(inSection index: Int) -> Double {
    let carousel = stack.sections[index].carousel
    return carousel.isFlung ? abs(carousel.glide.value(at: clock.now)) : 0
  }

  /// Stops a carousel where it is drawn, which may be between two stops until `letGo` is called.
  func stop(_ section: SectionState) {
    scroll(section, to: section.carouselOffset(at: clock.now), duration: 0)
  }

  /// Moves a carousel for a drag that is held near its edge. It may be between two stops until `letGo` is called.
  func nudge(_ section: SectionState, by distance: Double) {
    scroll(section, to: section.carouselOffset(at: clock.now) + distance, duration: 0)
  }

  /// Sends a carousel that was stopped to its nearest stop, unless a pan has taken it over.
  func letGo(_ section: SectionState) {
    if section !== pan?.section { fling(section, velocity: 0, isAnimated: true) }
  }

  func beginPan(inSection index: Int) {
    pan = (stack.sections[index], 0)
    stop(stack.sections[index])
  }

  /// Whether a carousel rests at the end that it would go past, if it moved towards its last item by `distance`.
  func isAtEnd(section index: Int, movingBy distance: Double) -> Bool {
    guard let track = stack.sections[index].geometry?.track else { return true }
    let drawn = stack.sections[index].carouselOffset(at: clock.now)
    return abs(track.limited(drawn + (distance > 0 ? 1 : -1)) - drawn) < Tolerance.visible
  }

  func movePan(by distance: Double) {
    guard let (section, excess) = pan, let track = section.geometry?.track else { return }
    let wanted = section.carousel.restingOffset(on: track) + excess + distance
    let allowed = track.limited(wanted)
    pan?.excess = wanted - allowed
    scroll(section, to: allowed, duration: 0)
    section.carousel.glide = Glide(holding: ScrollPhysics.rubberBand(wanted - allowed, in: track.breadth))
  }

  func endPan(velocity: Double, isAnimated: Bool) {
    if let section = pan.take()?.section { fling(section, velocity: velocity, isAnimated: isAnimated) }
  }

  private func fling(_ section: SectionState, velocity: Double, isAnimated: Bool) {
    guard let track = section.geometry?.track else {
      section.carousel.glide = Glide()
      return
    }
    let current = section.carousel.restingOffset(on: track)
    let target = track.restingOffset(from: current, proposed: current + velocity * ScrollPhysics.coastingTime)
    scroll(
      section, to: target,
      duration: isAnimated ? Glide.duration(covering: target - current, velocity: velocity) : 0)
  }

  /// Moves a carousel by a third of the list's breadth for each step, or to its next stop if that is further.
  func step(section index: Int, by steps: Double, isAnimated: Bool = true) {
    let section = stack.sections[index]
    guard let track = section.geometry?.track else { return }
    let current = section.carousel.restingOffset(on: track)
    // A carousel that snaps may return to the same stop from a short step, so longer ones are tried in turn.
    let targets = [1.0 / 3, 1, 4].lazy.map {
      track.restingOffset(from: current, proposed: current + steps * track.breadth * $0)
    }
    scroll(
      section, to: targets.first { ($0 - current) * steps > 0 } ?? current,
      duration: isAnimated ? Self.stepDuration : 0)
  }

  /// Scrolls an item's carousel, if it is in one, to show it.
  func reveal(_ place: ItemPlace, alignment: ScrollAlignment, keepsAlignment: Bool, duration: Double) {
    let section = stack.sections[place.section]
    guard let track = section.geometry?.track else { return }
    let (current, drawn) = (
      section.carousel.restingOffset(on: track), section.carouselOffset(at: clock.passTime)
    )
    var frame = track.frame(ofItem: place.item)
    if track.period != nil { frame.side = current + track.side(of: frame, at: current) }
    let aligned = alignment.offset(
      showing: frame.crossSpan, in: Span(start: 0, end: track.breadth),
      from: current)
    guard alignment != .nearest || aligned != current else {
      // A carousel that is still gliding there must arrive within this request's own time.
      section.carousel.glide = Glide(from: drawn - current, at: clock.passTime, duration: duration)
      section.carousel.isFlung = false
      if !section.carousel.isAttended { anchors.chooseAfterMeasuring(in: section) }
      return
    }
    section.carousel = CarouselPosition(
      anchor: (place.item, .aligned(alignment, from: aligned > current ? .start : .end)), isAttended: true)
    // A card that fills the carousel, or whose end is no stop, comes to rest at the start, and that is the edge to keep.
    if alignment == .nearest, keepsAlignment,
      abs(track.side(of: frame, at: section.carousel.restingOffset(on: track))) < Tolerance.visible
    {
      section.carousel.anchor = (place.item, .aligned(.nearest, from: .end))
    }
    section.carousel.glide = Glide(
      from: -track.shortest(section.carousel.restingOffset(on: track) - drawn), at: clock.passTime,
      duration: duration)
    if !keepsAlignment { anchors.chooseAfterMeasuring(in: section) }
  }

  /// Makes a carousel rest at `offset` for the user, and glide there from where it is drawn.
  private func scroll(_ section: SectionState, to offset: Double, duration: Double) {
    guard let track = section.geometry?.track else { return }
    let drawn = section.carouselOffset(at: clock.now)
    let target = track.limited(offset)
    anchors.scroll(section, to: target, on: track)
    section.carousel.glide = Glide(from: drawn - target, at: clock.now, duration: duration)
    section.carousel.isFlung = duration > 0
    onUserScroll(section.description.id)
  }
}
