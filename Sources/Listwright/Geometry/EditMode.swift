/// Whether the list is in edit mode, and what each item is drawn with because of that and of its section's look.
@MainActor
final class EditMode: PassPart {
  private(set) var isOn: Bool = false
  private let stack: SectionStack
  private let clock: ListClock
  /// The mode that the last pass laid out.
  private var isShown: Bool = false
  /// What is left of the controls' way in or out, as a fraction of that way.
  private var glide: Glide = Glide()

  init(stack: SectionStack, clock: ListClock) {
    self.stack = stack
    self.clock = clock
  }

  var needsFrame: Bool { glide.isMoving(at: clock.passTime) }

  private var progress: Double { (isShown ? 1 : 0) + glide.value(at: clock.passTime) }

  func turn(on: Bool) { isOn = on }

  /// Starts the controls on their way if the mode has changed since the last pass, and returns whether it has.
  func beginPass(duration: Double) -> Bool {
    if duration == 0 { glide = Glide() }
    guard isOn != isShown else { return false }
    glide = Glide(from: progress - (isOn ? 1 : 0), at: clock.passTime, duration: duration)
    isShown = isOn
    return true
  }

  /// The breadth that the controls take from an element's cell once they are at rest.
  func reservedBreadth(at key: ElementKey, layout: LayoutElement) -> Double {
    guard isShown, let place = key.place else { return 0 }
    return min(trim(at: place, layout: layout)?.reservedBreadth ?? 0, layout.fitting.size.breadth)
  }

  /// What is drawn around an item in this pass, or nil if nothing is.
  func trim(of row: ListRow, at place: ItemPlace) -> RowTrim? {
    guard isShown || needsFrame || stack.sections[place.section].description.hasTrim else { return nil }
    var trim = trim(at: place, layout: progress > 0 ? stack.element(at: place.key)?.layout : nil)
    trim?.separator = row.separator
    trim?.background = row.background
    return trim
  }

  /// What is drawn around a row that follows its section's items. It is nil for any other view.
  func trim(ofExtraRow key: ElementKey) -> RowTrim? {
    let section = stack.sections[key.section]
    guard let look = section.description.look, stack.extraRow(at: key) != nil else { return nil }
    var trim = RowTrim(look: look, isMirrored: stack.projection.isMirrored)
    if section.isList && stack.projection.axis == .vertical {
      let shown = section.description.shownExtraRows
      (trim.isFirst, trim.isLast) = (
        section.count == 0 && key.supplement == shown.first, key.supplement == shown.last
      )
    }
    return trim
  }

  /// - Parameter layout: With nil the controls are left out.
  private func trim(at place: ItemPlace, layout: LayoutElement?) -> RowTrim? {
    let (section, projection) = (stack.sections[place.section], stack.projection)
    let position = section.description.groupPosition(ofItem: place.item)
    var trim = RowTrim(
      look: position == nil ? nil : section.description.look, isMirrored: projection.isMirrored)
    if let position, section.isList && projection.axis == .vertical {
      trim.isFirst = position.isFirst
      trim.isLast =
        position.isLast && (place.item < section.count - 1 || section.description.shownExtraRows.isEmpty)
    }
    guard let layout else { return trim }
    let handlers = section.description.handlers
    trim.progress = progress
    trim.hasMark = handlers.isSelectable?(stack.item(at: place)) != false
    trim.isBeside =
      projection.axis == .vertical && !layout.isOnTrack && !layout.fitting.measuresBreadth
      && (section.isList || projection.isAloneOnLine(layout.frame))
    trim.hasDeleteControl =
      trim.isBeside && section.sideways.overflow == 0 && handlers.interactions.deletion != nil
      && section.description.allowsDeleting(stack.item(at: place))
    trim.hasHandle = trim.isBeside && section.description.allowsLifting(at: place.item)
    return trim
  }
}
