/// How tall a row, a header or a footer is.
///
/// It turns with the list: in a horizontal list it gives the width, and "width" below means the height.
///
/// The list first looks for a row's own height, then the layout's, and then the cell type's `preferredHeight`. If there
/// is none, it measures the cell.
///
/// A row counts as its estimate until it has shown. Where none is stated, the list learns one from the rows, headers
/// and carousels that have shown. A section goes by its own rows once three have shown, and until then by those of the
/// sections with the same types and kind of layout. Nothing in view moves for that, and it waits while the list or its
/// scrollbar is held. A waterfall keeps its estimate while it has rows that were jumped over. Flows, compositional
/// layouts and hand-written rows learn nothing.
public enum ItemHeight: Hashable, Sendable {
  /// Exactly this many points.
  case fixed(Double)
  /// As tall as the cell needs. The value stands in for it until it has been measured.
  case estimated(Double)
  /// A fraction of the section's whole width, with no spacing taken off.
  case widthFraction(Double)
  /// The item's width divided by its height.
  case aspectRatio(Double)

  /// The estimate for an element whose height nothing states.
  package static var defaultEstimate: Double { 44 }

  package var isEstimated: Bool {
    if case .estimated = self { true } else { false }
  }

  /// The length in points, or the estimate. It is not checked: it may be negative or not finite.
  package func length(itemBreadth: Double, sectionBreadth: Double) -> Double {
    switch self {
    case .fixed(let length), .estimated(let length): length
    case .widthFraction(let fraction): sectionBreadth * fraction
    case .aspectRatio(let ratio): itemBreadth / ratio
    }
  }
}

extension ItemHeight: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  /// A number stands for a fixed height, as in `.list(height: 28)`.
  public init(integerLiteral points: Int) { self = .fixed(Double(points)) }

  /// A number stands for a fixed height.
  public init(floatLiteral points: Double) { self = .fixed(points) }
}
