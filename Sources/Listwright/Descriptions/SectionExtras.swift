/// What few sections ask for. `SectionHandlers` keeps it apart, so that the others do not pay to copy it.
@MainActor
package struct SectionExtras {
  package struct Impression {
    package var fraction: Double
    package var seconds: Double
    package var action: (Any) -> Void?
  }

  /// What Find reads.
  package struct Findable {
    var text: (Any) -> String?
    /// The positions within a range of loaded items whose text has a phrase.
    var search: (any ItemStore, Range<Int>, TextMatcher) -> [Int]
  }

  /// A view that sticks beside each run of items.
  package struct StickyBadge {
    package var size: ListSize
    package var inset: Double
    /// Whether two neighbouring items are in the same run.
    package var isSameRun: (Any, Any) -> Bool
  }

  /// How a section can be broader than the list.
  package enum Sideways {
    case fixed(Double)
    /// It is as broad as its broadest cell.
    case fitted
    /// The cells keep the list's breadth. The closure gives the breadth of their contents.
    case inCells((_ cellBreadth: Double, _ textScale: Double) -> Double)
  }

  package var sideways: Sideways?
  /// Whether the pinned header and footer scroll sideways with the items.
  var carriesHeadersSideways: Bool = false
  /// Whether the app says itself, with `skeleton`, when the section is waiting for items.
  var statesSkeleton: Bool = false
  /// The item that the update which brings this description holds still.
  package var heldID: AnyHashable?
  /// Gives the id that an item had before its present one, if it had another.
  package var formerID: ((Any) -> AnyHashable?)?
  /// What to call with the items that have gone out over each edge.
  package var onScrollPast: [ListEdge: (ItemBatch) -> Void] = [:]
  package var findable: Findable?
  package var impression: Impression?
  package var onMostVisible: ((Any?) -> Void)?
  package var onPageChange: ((Any?) -> Void)?
  package var onPageProgress: ((Double) -> Void)?
  package var effect: ((Double) -> ItemEffect)?
  package var separator: ((Any) -> RowSeparator?)?
  package var rowBackground: ((Any) -> ListColor?)?
  package var loops: Bool = false
  package var columnSpan: ((Any) -> Int?)?
  package var stickyBadge: StickyBadge?
  /// What the modifiers of gestures and other features have set. The latest of each type counts.
  package var featureSettings: [any FeatureSetting] = []
  package var indexTitle: String?
  /// The items that have no look, and that divide the others into groups.
  package var gaps: Set<Int> = []
  /// Is given the list's strings with each description, if the app has set any.
  package var receiveStrings: ((ListStrings) -> Void)?
  /// The length that a list's header collapses to, if it does.
  package var collapsedLength: Double?
  /// The numbers that were out of range, for the list to report when it shows the section.
  package private(set) var faults: [(cause: String, fix: String)] = []

  /// Whether the app wants to know how much of the items shows.
  package var watchesFractions: Bool {
    impression != nil || onMostVisible != nil || onPageChange != nil || onPageProgress != nil
  }

  /// Returns `value`, or the nearest number in `range`, which is its lower bound for NaN.
  mutating func checked(_ value: Double, in range: ClosedRange<Double>, name: String) -> Double {
    guard !range.contains(value) else { return value }
    let usable = value > range.upperBound ? range.upperBound : range.lowerBound
    faults.append(
      (
        "\(name) is \(value), so \(usable) is used.",
        "Give a number from \(range.lowerBound) to \(range.upperBound)."
      ))
    return usable
  }
}

extension SectionDescription {
  func setting<Setting: FeatureSetting>(_ type: Setting.Type) -> Setting? {
    guard handlers.hasExtras else { return nil }
    return handlers.extras.featureSettings.reversed().lazy.compactMap { $0 as? Setting }.first
  }
}

/// What a section tells one gesture, or one other part. It is declared beside its modifier, so that no shared type must know of it.
@MainActor
package protocol FeatureSetting {
  /// What a presenter, which has none of the engine's parts, says that it lacks.
  var featureName: String { get }
}
