import ListwrightDiff

/// The geometry of the whole list: the sections on screen, one after another along its axis.
@MainActor
final class SectionStack {
  private(set) var sections: [SectionState] = []
  /// Every element of every frame reads it, and only `apply` writes it, so accesses are not checked for overlap.
  @exclusivity(unchecked) private(set) var projection: Projection = Projection(
    Viewport(size: .zero), axis: .vertical, contentInsets: .zero)
  /// Whether any description has been applied yet.
  var hasDescription: Bool { updateCount > 0 }
  /// The length of each section, with the spacing after it.
  private(set) var lengths: SumTree = SumTree(count: 0) { _ in 0 }
  /// The section of the list's placeholder, and the length that is added to it so that it fills the viewport.
  private(set) var placeholder: (section: Int, extraLength: Double)?
  /// How many descriptions have been applied.
  private(set) var updateCount: Int = 0
  /// The sections that have been laid out since `SidewaysScrolling` last emptied this. It is nil if all have.
  var newlyLaidOut: Set<Int>? = []
  /// How far the sections that are broader than the list are scrolled. `SidewaysScrolling` writes it.
  var sidewaysOffset: Double = 0
  /// The sections that have met a broader cell, and must be laid out again. `BreadthFitter` adds them.
  var broaderSections: Set<Int> = []
  /// The items that were last looked up by key, since an app may ask where one is on every frame.
  var recentPlaces: [ItemKey: ItemPlace?] = [:]
  /// A buffer that every query uses again, so that a scrolled frame allocates nothing.
  var queryBuffer: [LayoutElement] = []

  let learned: LearnedLengths

  private let clock: ListClock
  private let presentation: ListPresentation
  private var spacing: Double = 0
  /// A number that is the same through one run of resizes, and another in the next.
  private var resizeRun: Int = 0
  /// The sections whose entries in `lengths` are out of date because a size was recorded.
  private var resizedSections: [Int] = []

  init(clock: ListClock, presentation: ListPresentation) {
    self.clock = clock
    self.presentation = presentation
    learned = LearnedLengths { presentation.registry }
  }

  var contentLength: Double { projection.insets.start + lengths.total + projection.insets.end }

  func origin(ofSection index: Int) -> Double {
    projection.insets.start + lengths.sum(before: index)
  }

  /// The section at a position in the content, or the nearest one. The list must have a section.
  func section(at position: Double) -> Int {
    lengths.index(at: position - projection.insets.start)
  }

  /// How far a section's carousel is scrolled in the current frame. It is zero for any other section.
  func carouselOffset(ofSection index: Int) -> Double {
    sections[index].carouselOffset(at: clock.passTime)
  }

  /// Takes a new description, a new projection, or both, and returns whether any geometry may have been replaced.
  ///
  /// - Complexity: O(*s*) in the sections, if the container is new or any section may have changed.
  func apply(_ change: Reconciliation?, projection next: Projection) -> Bool {
    let isResized = next.container != projection.container || next.hasRoom != projection.hasRoom
    let broader = broaderSections
    (projection, broaderSections) = (next, [])
    guard change != nil || isResized || !broader.isEmpty else { return false }
    if change != nil { updateCount += 1 }
    // The app's layout closures may look an item up while only some sections are new.
    recentPlaces.removeAll()
    defer { recentPlaces.removeAll() }
    if let replaced = change == nil ? [] : change?.replacedSections, !isResized, next.hasRoom {
      if let change {
        for index in replaced {
          sections[index].adopt(change.new[index])
          sections[index].layOut(
            in: next.container, match: change.itemMatch(forSection: index), resizeRun: resizeRun,
            learned: learned,
            presentation: presentation)
        }
      }
      let others = broader.subtracting(replaced).sorted()
      for index in others {
        sections[index].layOut(
          in: next.container, match: nil, resizeRun: resizeRun, learned: learned, presentation: presentation)
      }
      newlyLaidOut?.formUnion(replaced + others)
      resizedSections += replaced + others
      applyRecordedSizes()
      return true
    }
    newlyLaidOut = nil
    if let change {
      sections = change.new.indices.map { state(ofNewSection: $0, in: change) }
      spacing = presentation.checkedSectionSpacing
    }
    if next.hasRoom {
      let container = next.container
      for (index, section) in sections.enumerated() {
        section.layOut(
          in: container, match: change?.itemMatch(forSection: index), resizeRun: resizeRun, learned: learned,
          presentation: presentation)
      }
    }
    placeholder = sections.suffix(2).firstIndex { $0.description.role == .placeholder }.map { ($0, 0) }
    lengths = SumTree(count: sections.count, length: length(ofSection:))
    resizedSections.removeAll(keepingCapacity: true)
    applyRecordedSizes()
    return true
  }

  /// Notes that the geometry is about to change in a way that may be undone, and must then be as it is now.
  func beginResizeRun() { resizeRun += 1 }

  /// Whether an update gives some section another layout, and leaves every section and item in its place.
  func switchesLayout(in update: Reconciliation) -> Bool {
    !update.isStructural
      && update.changedSections.contains {
        sections[$0].switchesLayout(
          to: update.new[$0], in: projection.container, registry: presentation.registry)
      }
  }

  /// Reports those of some unknown keys that name no item only because their ids have the wrong type.
  func reportWrongIDTypes(of keys: Set<ItemKey>, cause: String) {
    // One mistake usually accounts for all the keys, and each costs a search.
    let mostKeysChecked = 4
    let descriptions = sections.map(\.description)
    for key in keys.prefix(mostKeysChecked) {
      ListDiagnostic.wrongIDType(of: key, among: descriptions, cause: cause).map(presentation.log.report)
    }
  }

  /// Reports a fault that a query of a section has found, if it has.
  func reportLateProblem(inSection index: Int) {
    sections[index].geometry?.takeLateProblem().map { sections[index].report($0, to: presentation.log) }
  }

  /// Records an element's own size, and returns whether any frame changed.
  ///
  /// Later sections move only when `applyRecordedSizes()` is called, so that many sizes cost one update.
  func record(_ size: AxisSize?, at key: ElementKey) -> Bool {
    guard let geometry = sections[key.section].geometry else { return false }
    if size != nil && geometry.isGuessed(key.slot) { learned.didMeasureFirst(key) }
    guard geometry.record(size, at: key.slot) else { return false }
    if resizedSections.last != key.section { resizedSections.append(key.section) }
    return true
  }

  /// Gives the rows that have not shown the lengths that those which have suggest, and returns whether any has changed.
  ///
  /// - Parameter mayReflow: Whether the items in view may go to other columns, because they have not been drawn yet.
  func guessAgain(mayReflow: Bool) -> Bool {
    let changed = learned.guessAgain(in: sections, mayReflow: mayReflow)
    guard !changed.isEmpty else { return false }
    resizedSections += changed
    applyRecordedSizes()
    return true
  }

  /// Moves the sections to allow for the sizes that have been recorded.
  func applyRecordedSizes() {
    for index in resizedSections { lengths[index] = length(ofSection: index) }
    resizedSections.removeAll(keepingCapacity: true)
    guard let index = placeholder?.section else { return }
    lengths[index] = length(ofSection: index)
    let spare = max(0, projection.room.length - lengths.total)
    placeholder = (index, spare)
    lengths[index] += spare
  }

  /// The state that a section had before the update, with its new description, or a new state for a new section.
  private func state(ofNewSection index: Int, in change: Reconciliation) -> SectionState {
    guard let previous = change.sectionMatch.oldIndex(ofNew: index) else {
      return SectionState(change.new[index])
    }
    sections[previous].adopt(change.new[index])
    return sections[previous]
  }

  /// A section's own length and the spacing after it.
  private func length(ofSection index: Int) -> Double {
    let isSpaced =
      spacing > 0 && index + 1 < sections.count && sections[index].description.role == .content
      && sections[index + 1].description.role == .content
    return (sections[index].geometry?.length ?? 0) + (isSpaced ? spacing : 0)
  }
}
