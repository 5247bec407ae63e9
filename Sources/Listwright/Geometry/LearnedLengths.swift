/// Learns from the rows that have shown how long the others are likely to be, where the app states no estimate.
///
/// A section goes by its own rows once it has shown a few. Until then it goes by those of all the sections like it.
@MainActor
final class LearnedLengths {
  /// The mean of some lengths, and the guess that was last made from it.
  final class Samples {
    private(set) var count: Int = 0
    private(set) var guess: Double?
    private var total: Double = 0
    private var countAtGuess: Int = 0

    /// More lengths than this would hardly move the mean, and each new guess costs a pass over the measured rows.
    private static var limit: Int { 1_000 }
    /// Up to this count each length may change the guess. After it, the guess waits for a quarter as many again.
    private static var fewCount: Int { 24 }
    /// One row that is longer still must not make all the others seem as long.
    private static var longest: Double { 10_000 }
    /// How far the mean may be from the guess, as a fraction of it.
    private static var tolerance: Double { 0.01 }

    static func add(_ length: Double, to existing: inout Samples?) {
      let samples = existing ?? Samples()
      existing = samples
      guard samples.count < limit else { return }
      (samples.count, samples.total) = (samples.count + 1, samples.total + min(length, longest))
    }

    /// Forgets the lengths, and keeps the guess until there are new ones.
    func startAgain() { (count, total, countAtGuess) = (0, 0, 0) }

    /// Brings the guess up to date if there are so many new lengths, and returns whether it has changed.
    func guessAgain(afterNew least: Int) -> Bool {
      let needed = guess == nil ? 1 : max(least, countAtGuess < Self.fewCount ? 1 : countAtGuess / 4)
      guard count - countAtGuess >= needed else { return false }
      let mean = max(1, total / Double(count))
      if let guess, abs(mean - guess) <= guess * Self.tolerance { return false }
      (guess, countAtGuess) = (mean, count)
      return true
    }
  }

  /// Views that are expected to be about as long as each other.
  private struct Kind: Hashable {
    enum Layout { case list, lines, carousel }

    var itemType: ObjectIdentifier
    var cellType: ObjectIdentifier?
    var layout: Layout
    /// It is nil for items.
    var view: SupplementaryKind?
  }

  /// Whether there are lengths that no guess has been made from.
  var hasNewSamples: Bool { !sampled.isEmpty }

  private let registry: () -> CellRegistry
  private var shared: [Kind: Samples] = [:]
  /// The elements that have been measured for the first time in this pass.
  private var newlyMeasured: [ElementKey] = []
  /// The sections that have new lengths, and where each was then.
  private var sampled: [(section: SectionState, index: Int)] = []

  /// How many of its own lengths a section needs before it goes by them.
  private static var ownSampleCount: Int { 3 }
  /// A new guess for all sections visits each, so it waits for one new length for every so many.
  private static var sectionsForEachSample: Int { 2_000 }

  init(registry: @escaping () -> CellRegistry) {
    self.registry = registry
  }

  func didMeasureFirst(_ key: ElementKey) { newlyMeasured.append(key) }

  /// Takes the lengths of what has been measured, now that each line's is known, and returns whether there were any.
  @discardableResult
  func takeSamples(from stack: SectionStack) -> Bool {
    guard !newlyMeasured.isEmpty else { return false }
    defer { newlyMeasured.removeAll(keepingCapacity: true) }
    var last: (section: Int, span: Span)?
    for key in newlyMeasured {
      let section = stack.sections[key.section]
      guard let span = section.geometry?.element(at: key.slot)?.frame.mainSpan,
        last?.section != key.section || last?.span != span
      else { continue }
      last = (key.section, span)
      Samples.add(span.length, to: &shared[kind(of: section, supplement: key.supplement)])
      if key.isItem { Samples.add(span.length, to: &section.itemLengths) }
      if sampled.last?.section !== section { sampled.append((section, key.section)) }
    }
    return true
  }

  /// Makes new guesses, and returns the sections whose lengths those have changed.
  func guessAgain(in sections: [SectionState], mayReflow: Bool) -> [Int] {
    var changesAll = false
    for samples in shared.values
    where samples.guessAgain(afterNew: 1 + sections.count / Self.sectionsForEachSample) {
      changesAll = true
    }
    var changed: [Int] = []
    for (section, index) in sampled {
      guard let own = section.itemLengths, own.count >= Self.ownSampleCount, own.guessAgain(afterNew: 1)
      else { continue }
      let isInPlace = index < sections.count && sections[index] === section
      if let index = isInPlace ? index : sections.firstIndex(where: { $0 === section }) {
        changed.append(index)
      }
    }
    sampled.removeAll(keepingCapacity: true)
    guard changesAll || !changed.isEmpty else { return [] }
    return (changesAll ? Array(sections.indices) : changed).filter {
      giveGuesses(to: sections[$0], mayReflow: mayReflow)
    }
  }

  /// Gives a section's geometry the latest guesses, and returns whether any frame may have changed.
  @discardableResult
  func giveGuesses(to section: SectionState, mayReflow: Bool) -> Bool {
    guard !shared.isEmpty, section.takesGuesses, let geometry = section.geometry else { return false }
    var kind = kind(of: section, supplement: nil)
    var hasChanged = false
    if let length = section.itemLengths?.guess ?? shared[kind]?.guess {
      hasChanged = geometry.guess(length, forKind: ElementSlot.itemKind, mayReflow: mayReflow)
    }
    for (index, supplement) in section.description.supplements.enumerated() {
      kind.view = supplement.kind
      guard let length = shared[kind]?.guess else { continue }
      hasChanged = geometry.guess(length, forKind: index, mayReflow: mayReflow) || hasChanged
    }
    return hasChanged
  }

  /// Forgets the lengths of a section whose cells will now measure otherwise.
  func startAgain(in section: SectionState) {
    guard let own = section.itemLengths, own.count > 0 else { return }
    own.startAgain()
    shared[kind(of: section, supplement: nil)]?.startAgain()
  }

  private func kind(of section: SectionState, supplement: Int?) -> Kind {
    let description = section.description
    return Kind(
      itemType: ObjectIdentifier(description.items.itemType),
      cellType: description.cellType(in: registry()).map { ObjectIdentifier($0) },
      layout: section.isList ? .list : section.geometry?.track == nil ? .lines : .carousel,
      view: supplement.map { description.supplements[$0].kind })
  }
}
