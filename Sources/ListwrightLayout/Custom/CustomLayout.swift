/// A layout of your own, which gives every item's frame at once.
///
/// ```swift
/// struct Staircase: CustomLayout {
///   var step: Double
///
///   func frames(forItems count: Int, in container: LayoutContainer) -> [ListRect] {
///     (0..<count).map { ListRect(x: Double($0 % 5) * step, y: Double($0) * 44, width: 200, height: 44) }
///   }
/// }
/// ```
///
/// An equal layout is not asked again for the same count and container. For very many items, use
/// ``OnDemandLayout``.
///
/// The list does not turn the frames in a horizontal list, so read `container.axis` to serve both. A frame cannot be
/// used if it is not finite, starts before the section, or has a size outside 0 to 1,000,000. Each of these mistakes
/// gives a diagnostic:
///
/// | Mistake | In a `CustomLayout` | In an `OnDemandLayout` |
/// |---|---|---|
/// | A frame is missing or cannot be used. | The item becomes a row of 44 points, after the others. | The item becomes such a row, at its share of the section's length. |
/// | There are too many frames. | The rest are left out. | |
/// | The length cannot be used. | The section is as long as its frames. | The section becomes a self-sizing list. |
/// | More than 100,000 items are named for one screen. | | The rest are not drawn. |
public protocol CustomLayout: Equatable, Sendable {
  /// One frame for each item, measured from the top leading corner of the section's items. The list mirrors them
  /// where it is read from right to left. They may overlap, and a later item is drawn over an earlier one.
  func frames(forItems count: Int, in container: LayoutContainer) -> [ListRect]

  /// The room that the items take along the list's axis. With nil, the default, it ends with the furthest frame.
  func length(forItems count: Int, in container: LayoutContainer) -> Double?
}

extension CustomLayout {
  /// As long as the frames.
  public func length(forItems count: Int, in container: LayoutContainer) -> Double? { nil }
}

/// A layout of your own that computes a frame only when it is needed, so that it can serve a million items.
///
/// Its frames mean what those of a ``CustomLayout`` do.
public protocol OnDemandLayout: Equatable, Sendable {
  /// The room that the items take along the list's axis.
  func length(forItems count: Int, in container: LayoutContainer) -> Double

  /// The frame of one item.
  func frame(ofItem index: Int, of count: Int, in container: LayoutContainer) -> ListRect

  /// The items that may touch a stretch of the list's axis. It may name a few too many, and indices that do not exist.
  func items(in stretch: ClosedRange<Double>, of count: Int, in container: LayoutContainer) -> Range<Int>
}

extension SectionLayout {
  /// A layout of your own. It gets anchoring, recycling, animation, headers, keys and mirroring from the list.
  ///
  /// `metrics` fall back to the list's `flowDefaults`, and the layout reads the result in `container.flowMetrics`.
  ///
  /// - Complexity: O(*n* log *n*) whenever the layout, the count or the container changes.
  public static func custom(_ layout: some CustomLayout, metrics: FlowMetrics = FlowMetrics())
    -> SectionLayout
  {
    SectionLayout(.custom(CustomSpec(source: .allAtOnce(layout), metrics: metrics)))
  }

  /// A layout of your own that computes its frames as they are needed. `metrics` are as for a ``CustomLayout``.
  public static func onDemand(_ layout: some OnDemandLayout, metrics: FlowMetrics = FlowMetrics())
    -> SectionLayout
  {
    SectionLayout(.custom(CustomSpec(source: .onDemand(layout), metrics: metrics)))
  }
}

/// An app's own layout, with its type erased.
package struct CustomSpec: Equatable, Sendable {
  enum Source: Sendable {
    case allAtOnce(any CustomLayout)
    case onDemand(any OnDemandLayout)
  }

  var source: Source
  var metrics: FlowMetrics

  package static func == (left: CustomSpec, right: CustomSpec) -> Bool {
    func isEqual<Layout: Equatable>(_ layout: Layout, _ other: Any) -> Bool { layout == other as? Layout }
    guard left.metrics == right.metrics else { return false }
    return switch (left.source, right.source) {
    case (.allAtOnce(let one), .allAtOnce(let other)): isEqual(one, other)
    case (.onDemand(let one), .onDemand(let other)): isEqual(one, other)
    default: false
    }
  }
}
