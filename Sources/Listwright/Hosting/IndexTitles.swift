/// The list's index, as a host shows it.
package struct IndexTitles: Equatable, Sendable {
  /// The titles, in list order. A host shows no strip while there are none.
  package internal(set) var titles: [String] = []
  /// The position among `titles` of the section that is at the start of the viewport, or that was last chosen.
  package internal(set) var current: Int = 0

  /// The labels of a strip with room for `count`. If the titles are more, every other label is a dot.
  package func labels(fitting count: Int) -> [String] {
    guard titles.count > count else { return titles }
    let shown = max(1, (count + 1) / 2)
    let picked = (0..<shown).map { titles[$0 * (titles.count - 1) / max(1, shown - 1)] }
    return Array(picked.map { [$0] }.joined(separator: ["•"]))
  }

  /// The position of the title that lies a fraction of the way along the strip.
  package func position(at fraction: Double) -> Int {
    fraction.isNaN ? current : Int((0...1).clamping(fraction) * Double(titles.count))
  }
}
