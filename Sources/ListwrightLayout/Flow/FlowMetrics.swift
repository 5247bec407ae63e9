/// The six metrics of a flow layout. One that is nil falls back: a section's to the list's
/// `flowDefaults`, and those to the default given here.
public struct FlowMetrics: Hashable, Sendable {
  /// The room between lines. The default is 10.
  public var lineSpacing: Double?
  /// The least room between the items of a line. The default is 10.
  public var itemSpacing: Double?
  /// The size of an item that states none. The default is 50 by 50.
  public var itemSize: ListSize?
  /// The height of the header, where `.fixed(0)` hides it. By default it is measured.
  public var headerHeight: ItemHeight?
  /// The height of the footer, where `.fixed(0)` hides it. By default it is measured.
  public var footerHeight: ItemHeight?
  /// The room around the lines. The default is none.
  public var insets: ListInsets?

  /// Creates metrics. Those left out fall back.
  public init(
    lineSpacing: Double? = nil, itemSpacing: Double? = nil, itemSize: ListSize? = nil,
    headerHeight: ItemHeight? = nil, footerHeight: ItemHeight? = nil, insets: ListInsets? = nil
  ) {
    self.lineSpacing = lineSpacing
    self.itemSpacing = itemSpacing
    self.itemSize = itemSize
    self.headerHeight = headerHeight
    self.footerHeight = footerHeight
    self.insets = insets
  }
}

/// The metrics that a flow section uses, once each has fallen back as far as it must.
public struct ResolvedFlowMetrics: Hashable, Sendable {
  /// The room between lines.
  public let lineSpacing: Double
  /// The least room between the items of a line.
  public let itemSpacing: Double
  /// The size of an item that states none.
  public let itemSize: ListSize
  /// The height of the header, which is `.fixed(0)` if there is none.
  public let headerHeight: ItemHeight
  /// The height of the footer, which is `.fixed(0)` if there is none.
  public let footerHeight: ItemHeight
  /// The room around the lines.
  public let insets: ListInsets

  static var defaultItemSize: ListSize { ListSize(width: 50, height: 50) }

  init(_ section: FlowMetrics, in input: LayoutInput) {
    func resolve<Metric>(_ metric: (FlowMetrics) -> Metric?, or fallback: @autoclosure () -> Metric) -> Metric
    {
      metric(section) ?? metric(input.flowDefaults) ?? fallback()
    }
    func height(of kind: SupplementaryKind, _ metric: (FlowMetrics) -> ItemHeight?) -> ItemHeight {
      guard let view = input.supplementaries.first(where: { $0.kind == kind })
      else { return .fixed(0) }
      return view.height ?? resolve(metric, or: view.preferredHeight ?? .unstated)
    }
    lineSpacing = resolve(\.lineSpacing, or: 10)
    itemSpacing = resolve(\.itemSpacing, or: 10)
    itemSize = resolve(\.itemSize, or: Self.defaultItemSize)
    headerHeight = height(of: .header, \.headerHeight)
    footerHeight = height(of: .footer, \.footerHeight)
    insets = resolve(\.insets, or: .zero)
  }
}

extension LayoutInput {
  /// The metrics that the section resolves to, or nil if it is neither a flow nor an app's own layout.
  package var flowMetrics: ResolvedFlowMetrics? {
    switch layout.resolved(in: container).form {
    case .flow(let spec): ResolvedFlowMetrics(spec.metrics, in: self)
    case .custom(let spec): ResolvedFlowMetrics(spec.metrics, in: self)
    default: nil
    }
  }
}
