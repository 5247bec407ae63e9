/// The rows that the user is working on in a section that has a ``RowResponder``. Each list has one.
///
/// It follows the keyboard's focus into such a section, and then follows its rows by identity: no row joins them, and if
/// the current row goes, no neighbour takes its place. Rows are named by their indices in the section as it shows now.
@MainActor
public final class RowCursor: PassPart {
  let hold: RowHold
  let stack: SectionStack
  let scrolling: Scrolling
  let choices: Choices
  let copier: SelectionCopier
  /// The rows, with the current one as the origin.
  private(set) var choice: Choice?
  private let focus: KeyboardFocus
  private let selection: Selection
  private let editMode: EditMode
  private let link: HostLink
  private var farEnd: ItemPlace?
  /// Where the keyboard's focus was last seen. If it is elsewhere, something other than an update has moved it.
  private var lastFocus: ItemPlace?

  init(
    hits: HitTester, focus: KeyboardFocus, selection: Selection, editMode: EditMode, choices: Choices,
    copier: SelectionCopier, hold: RowHold, link: HostLink
  ) {
    (stack, scrolling, self.focus, self.selection) = (hits.stack, hits.scrolling, focus, selection)
    (self.editMode, self.choices, self.copier, self.link) = (editMode, choices, copier, link)
    self.hold = hold
  }

  /// The id of the cursor's section, or nil if it is in none.
  public var section: AnyHashable? { description?.id }
  /// How many rows that section has.
  public var count: Int { description?.items.count ?? 0 }
  /// The row that keys act on. It is nil if that has gone, or if some of the range could not be found again.
  public var row: Int? { choice?.origin?.item }
  /// The row to which the range was last extended. While there is no range, it is where the user would go on from.
  public var endRow: Int { farEnd?.item ?? row ?? focus.place?.item ?? 0 }
  /// The rows of the range, in ascending order. An update may have parted them.
  public var rows: [Range<Int>] { choice?.parts.first?.ranges ?? [] }
  /// Whether `beginEditing()` is in force.
  public var isEditing: Bool { hold.place != nil }

  /// How many rows a Page key moves by.
  public var rowsInPage: Int {
    guard let index = sectionIndex,
      let length = stack.element(at: ItemPlace(section: index, item: endRow).key)?.frame.length
    else { return 1 }
    return max(1, Int(stack.clearArea(inSection: index).length / max(1, length)) - 1)
  }

  /// The list's `sidewaysOffset`.
  public var sidewaysOffset: Double {
    get { scrolling.sideways.offset }
    set { scrolling.sideways.scroll(to: newValue) }
  }

  /// The responder of a section as that shows now. Work that ends later should be finished by this one.
  public func responder(inSection id: AnyHashable?) -> (any RowResponder)? {
    guard link.host != nil else { return nil }
    return id.flatMap(stack.sectionIndex(of:)).flatMap(responder(at:))
  }

  /// Goes to the row that is nearest to an index, or extends the range to it. In a list with a selection, it selects
  /// those rows too.
  public func move(to index: Int, extending: Bool = false) {
    guard let section = sectionIndex, count > 0 else { return }
    let end = ItemPlace(section: section, item: (0...count - 1).clamping(index))
    let start = extending ? choice?.origin ?? end : end
    select(min(start.item, end.item)..<max(start.item, end.item) + 1, current: start, end: end)
  }

  /// Makes the range the whole section.
  public func selectAll() {
    if let current = choice?.origin { select(0..<count, current: current, end: current) }
  }

  /// Scrolls the least that shows the row at the end of the range.
  public func reveal() {
    guard let section = sectionIndex, count > 0 else { return }
    focus.show()
    scrolling.reveal(ItemPlace(section: section, item: endRow).key)
  }

  /// Shows the current row, and puts the keyboard's focus in its field. Until `endEditing()`, no update moves the row on
  /// screen or takes it away.
  public func beginEditing() {
    guard let current = choice?.origin else { return }
    if !isEditing {
      move(to: current.item)
      hold.begin(at: current)
    }
    hold.focusField()
  }

  /// Lets the row go where the description has it.
  public func endEditing() {
    hold.end()
    focus.show()
    link.setNeedsPass()
  }

  var sectionIndex: Int? {
    (choice?.origin ?? focus.place).flatMap { responder(at: $0.section) == nil ? nil : $0.section }
  }

  var description: SectionDescription? { sectionIndex.map { stack.sections[$0].description } }

  /// The responder's note, and the row that it belongs beside.
  var note: (text: String, distance: Double, row: ElementKey)? {
    guard let place = choice?.origin ?? focus.place, let note = responder(at: place.section)?.note(at: self)
    else { return nil }
    return (note.text, note.distance, place.key)
  }

  func responder(at section: Int) -> (any RowResponder)? {
    editMode.isOn ? nil : stack.sections[section].description.responder
  }

  func role(of place: ItemPlace) -> CursorRole? {
    guard let choice, choice.rows.contains(place) else { return nil }
    return place != choice.origin ? .inRange : isEditing ? .edited : .current
  }

  /// Offers input to the responder of the cursor's section, and returns whether it was used.
  func send(_ input: RowInput) -> Bool {
    followFocus()
    guard let responder = sectionIndex.flatMap(responder(at:)) else { return false }
    link.setNeedsPass()
    return responder.respond(to: input, at: self)
  }

  /// Takes a click on an item, or with nil on anything else, and returns whether that has used it up.
  func click(_ place: ItemPlace?, distance: Double?, modifiers: KeyModifiers) -> Bool {
    if isEditing && place?.section != sectionIndex { _ = send(.leave) }
    guard let place, responder(at: place.section) != nil, !isEditing || place.section == sectionIndex else {
      return isEditing
    }
    if place.section != sectionIndex { focus.move(to: place) }
    let isRepeat = modifiers.contains(.secondClick) || (modifiers.contains(.touch) && place == choice?.origin)
    return send(
      .click(row: place.item, distance: distance, extends: modifiers.contains(.shift), isRepeat: isRepeat))
  }

  /// An update in this pass would hide that the focus has been moved.
  func advance(didUserScroll: Bool) -> Double {
    followFocus()
    return 0
  }

  func remap(through update: Reconciliation) {
    farEnd = farEnd.flatMap(update.identifiedDestination(of:))
    lastFocus = focus.place
  }

  func didApplyUpdate() {
    if let held = hold.place, responder(at: held.section) == nil { hold.abandon() }
    if let held = hold.place {
      if choice?.origin != held || focus.place != held {
        select(held.item..<held.item + 1, current: held, end: held)
      }
    } else if let rows = choice?.rows,
      choice?.origin == nil || sectionIndex == nil || rows.hasLostRows || rows.sections.count > 1
    {
      (choice, farEnd) = (nil, nil)
    }
    followFocus()
  }

  func didPlaceElements() { hold.didPlaceElements() }

  /// Goes where keys in another section, typing to select or the app have put the focus, unless that is in the range.
  private func followFocus() {
    guard focus.place != lastFocus, !isEditing else { return }
    lastFocus = focus.place
    if let place = focus.place, choice?.rows.contains(place) == true { return }
    choice = focus.place.flatMap { responder(at: $0.section) == nil ? nil : choices.record($0) }
    farEnd = nil
  }

  private func select(_ items: Range<Int>, current: ItemPlace, end: ItemPlace) {
    var rows = ChosenRows()
    rows.insert(items, inSection: current.section)
    (choice, farEnd, lastFocus) = (choices.record(rows, origin: current), end, current)
    focus.move(to: current)
    link.setNeedsPass()
    guard items.count > 1, selection.mode == .multiple else {
      return selection.choose(current, modifiers: [])
    }
    selection.choose(ItemPlace(section: current.section, item: items.lowerBound), modifiers: [])
    selection.choose(ItemPlace(section: current.section, item: items.upperBound - 1), modifiers: .shift)
  }
}
