/// The list's index, as a host shows it and forwards input to it.
@MainActor
package protocol SectionIndexing: AnyObject {
  /// The titles, in list order. A host shows no strip while there are none.
  var titles: [String] { get }
  /// The index among `titles` of the section that is at the start of the viewport, or that was last chosen.
  var current: Int { get }

  /// The labels of a strip with room for `count`. If the titles are more, every other label is a dot.
  func labels(fitting count: Int) -> [String]
  /// Scrolls to the section of a title. An index that is out of range counts as the nearest one.
  func choose(_ index: Int)
  /// Scrolls to the title that lies a fraction of the way along the strip.
  func scrub(to fraction: Double)
}
