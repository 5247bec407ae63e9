/// Gives a pan across the list to the carousel or the row under it.
///
/// Distances and velocities are the finger's, rightwards or down.
@MainActor
struct CrossPan {
  let stack: SectionStack
  let hits: HitTester
  let actions: ItemActions
  let carousels: Carousels
  let swipe: RowSwipe

  func canBegin(at point: ListPoint, direction: Double, allowsSwipe: Bool) -> Bool {
    if hits.carouselSection(at: point) != nil { return true }
    guard allowsSwipe, let element = swipeableRow(at: point), let place = element.place else { return false }
    // An open row can be pushed shut. A shut one moves only if that reveals something.
    return (element === swipe.element && swipe.isOpen)
      || !actions.swipeActions(at: place, isLeading: stack.projection.across(direction) > 0).isEmpty
  }

  /// Returns whether there is anything to move.
  func begin(at point: ListPoint, allowsSwipe: Bool) -> Bool {
    if let section = hits.carouselSection(at: point) {
      carousels.beginPan(inSection: section)
    } else if allowsSwipe, let element = swipeableRow(at: point) {
      swipe.begin(element)
    } else {
      return false
    }
    return true
  }

  func move(by distance: Double) {
    let change = -stack.projection.across(distance)
    if carousels.isPanning { carousels.movePan(by: change) } else { swipe.move(by: change) }
  }

  func end(velocity: Double) {
    let speed = velocity.isFinite ? -stack.projection.across(velocity) : 0
    if carousels.isPanning {
      carousels.endPan(velocity: speed, isAnimated: true)
    } else {
      swipe.end(velocity: speed)
    }
  }

  /// Moves the carousel at `point` as a wheel's notches do, and returns whether there is one.
  func step(at point: ListPoint, by steps: Int) -> Bool {
    guard let section = hits.carouselSection(at: point) else { return false }
    carousels.step(section: section, by: stack.projection.across(Double(steps)))
    return true
  }

  private func swipeableRow(at point: ListPoint) -> VisibleElement? {
    let isOnButton = swipe.button(at: hits.spot(at: point)) != nil
    guard let element = isOnButton ? swipe.element : hits.element(at: point), let place = element.place,
      !element.layout.isInCarousel, stack.projection.isAloneOnLine(element.layout.frame),
      !actions.editMode.isOn, stack.sections[place.section].sideways.overflow == 0,
      [false, true].contains(where: { !actions.swipeActions(at: place, isLeading: $0).isEmpty })
    else { return nil }
    return element
  }
}
