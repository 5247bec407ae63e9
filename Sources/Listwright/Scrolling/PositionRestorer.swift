/// Keeps a saved position until the list has reached it.
///
/// While the saved item is missing, it keeps the page loaders going. While the item is there but an end of the
/// content keeps it from its place, it holds that item through every change.
@MainActor
final class PositionRestorer {
  /// What a pass must do to reach the position.
  struct Step {
    var anchor: ScrollAnchor
    /// Whether the anchor is new, and not merely held again.
    var isNew: Bool
    var reservesRoom: Bool = false
  }

  /// The parts of the position that have not been reached yet.
  private(set) var waiting: ListPosition?
  /// Whether the saved item is missing, and more pages should be loaded to find it.
  private(set) var wantsPages: Bool = false

  private let stack: SectionStack
  private let carouselAnchors: CarouselAnchors
  private let sectionLoaders: SectionLoaders
  /// Whether no pass has tried `waiting` yet.
  private(set) var isUntried: Bool = false
  /// The saved item, once it has been found, until it has landed exactly.
  private var found: SavedItemSearch.Match?
  /// The row that has stood in by its index, and the position that it stood in for. It may be only a grey loading row.
  private var standIn: (place: ItemPlace, position: ListPosition)?
  private var unfinishedLoaders: EdgeSet = EdgeSet()
  private var loadLimit: RestoreLoadLimit = RestoreLoadLimit()

  init(stack: SectionStack, carouselAnchors: CarouselAnchors, sectionLoaders: SectionLoaders) {
    self.sectionLoaders = sectionLoaders
    self.stack = stack
    self.carouselAnchors = carouselAnchors
  }

  /// Whether the saved index is being held until a paged source has loaded the rows around it.
  var awaitsRows: Bool { found?.awaitsRows == true }

  /// Whether a position waits, or may yet be tried again.
  var isActive: Bool { waiting != nil || standIn != nil }

  /// Replaces the waiting position, or with nil cancels it.
  func begin(_ position: ListPosition?) {
    standIn = nil
    wait(for: position)
  }

  /// Tries the position again if the update removes, from the rows in view, the one that stood in by its index.
  func remap(through update: Reconciliation, on screen: ScreenState) {
    guard let (place, position) = standIn.take() else { return }
    if let next = update.destination(of: place) {
      standIn = (next, position)
    } else if screen.rows.contains(where: { $0.subject.place == place }) {
      var next = position
      next.carousels = waiting?.carousels ?? []
      (waiting, loadLimit) = (next, RestoreLoadLimit())
    }
  }

  private func wait(for position: ListPosition?) {
    (waiting, isUntried, found, wantsPages, loadLimit) = (
      position, position != nil, nil, false, RestoreLoadLimit()
    )
  }

  func cancelCarousel(inSection id: AnyHashable) {
    waiting?.carousels.removeAll { $0.section == IDDigest(of: id) }
    dropIfComplete()
  }

  /// Stops holding an item that is in view, or one that stands in for it. It does nothing while the item is missing.
  func releaseItem() {
    standIn = nil
    didLand()
  }

  /// Notes that the item that was found is where it belongs.
  func didLand() {
    guard found.take() != nil else { return }
    waiting?.anchors = []
    dropIfComplete()
  }

  /// Restores the carousels whose items are there, and returns the list's own anchor if that is there too.
  func advance(isNewDescription: Bool, loaders: LoaderStatus) -> Step? {
    guard stack.hasDescription, waiting != nil else { return nil }
    let wasFound = found != nil
    if isUntried || isNewDescription || loaders.unfinished != unfinishedLoaders {
      unfinishedLoaders = loaders.unfinished
      let search = SavedItemSearch(in: stack)
      restoreCarousels(using: search)
      isUntried = false
      defer { dropIfComplete() }
      if let edge = waiting?.edge.take() { return Step(anchor: .edge(edge), isNew: true) }
      findItem(using: search)
    }
    guard let match = found, let position = waiting else { return nil }
    if !match.isExact && !match.awaitsRows {
      standIn = match.isByIndex ? match.owner.place.map { ($0, position) } : nil
      didLand()
    }
    return Step(
      anchor: .content(AnchorSubject(match.owner), .restored(match.distance)), isNew: !wasFound,
      reservesRoom: position.reservesRoom && !match.isByIndex)
  }

  private func findItem(using search: SavedItemSearch) {
    guard let marks = waiting?.anchors, let mark = marks.first else { return }
    let match = search.find(marks)
    var loaders = unfinishedLoaders
    if sectionLoaders.isUnfinished(mark.section) { loaders[.end] = true }
    wantsPages =
      match?.isExact != true && match?.awaitsRows != true && !loaders.isEmpty
      && loadLimit.goesOn(
        for: mark, itemsInSection: search.itemCount(inSectionOf: mark) ?? 0,
        itemsInList: stack.sections.reduce(0) { $0 + $1.count }, loaders: loaders)
    found = wantsPages ? nil : match
  }

  private func restoreCarousels(using search: SavedItemSearch) {
    if isUntried {
      for section in stack.sections { section.carousel = CarouselPosition() }
    }
    let marks = waiting?.carousels ?? []
    let unreached = marks.filter { mark in
      guard let match = search.find([mark]), let place = match.owner.place else { return true }
      let section = stack.sections[place.section]
      section.carousel = CarouselPosition(anchor: (place.item, .saved(mark.distance)))
      guard let track = section.geometry?.track else { return false }
      if match.isExact && section.carousel.isClamped(on: track) { return true }
      carouselAnchors.chooseAfterMeasuring(in: section)
      return false
    }
    waiting?.carousels = unreached
  }

  private func dropIfComplete() {
    if waiting?.edge == nil && waiting?.anchors.isEmpty == true && waiting?.carousels.isEmpty == true {
      wait(for: nil)
    }
  }
}
