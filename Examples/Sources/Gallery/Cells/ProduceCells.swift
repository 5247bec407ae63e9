import ListwrightGTK

extension Produce.Tint {
  /// The CSS of ``BaseWidget/tint(_:)``. The colours are translucent, so they suit light and dark.
  static let style: String = allCases.map { tint in
    """
    .tint-\(tint) { background: alpha(\(tint.color), 0.2); }
    .tint-\(tint).highlighted { background: alpha(\(tint.color), 0.33); }

    """
  }.joined()

  private var color: String {
    switch self {
    case .red: "#ed333b"
    case .orange: "#ff7800"
    case .yellow: "#f5c211"
    case .green: "#2ec27e"
    case .blue: "#3584e4"
    case .purple: "#9141ac"
    case .brown: "#986a44"
    }
  }
}

extension BaseWidget {
  /// Colours the widget's background.
  func tint(_ chosen: Produce.Tint) {
    for tint in Produce.Tint.allCases { styled("tint-\(tint)", tint == chosen) }
  }
}

/// A cell on a tint that deepens while it is pressed.
protocol TintedCell: BaseWidget, ListCell {}

extension TintedCell {
  func update(for state: CellState) { styled("highlighted", state.isHighlighted) }
}
