/// A cell that lists what it can show, and so takes any model. It must be a final class.
///
/// A model that has none of the cell's capabilities shows as an empty cell, with a diagnostic.
///
/// ```swift
/// final class HeadingCell: Label, CapabilityCell {
///   static let bindings: [CellBinding<HeadingCell>] = [.bind(\Titled.title, to: \.text)]
///   static func make() -> HeadingCell { HeadingCell() }
/// }
/// ```
///
/// To bind an image, a font or a colour, end the source's key path in `uiImage`, `uiFont` or `uiColor` on UIKit. On
/// GTK, make `listImage`, `listFont` or `listColor` the target.
@MainActor
public protocol CapabilityCell: ListCell where Content == Any {
  /// What the cell can show. Of several that a model matches and that share a target, the last wins.
  static var bindings: [CellBinding<Self>] { get }
}

extension CapabilityCell {
  /// Applies the bindings.
  public func configure(with content: Any) {
    applyBindings(to: content)
  }

  /// Shows what `model` has and clears the rest. Call it from a `configure(with:)` of your own.
  public func applyBindings(to model: Any) {
    // Clearing comes first, so that it cannot undo another binding to the same target.
    var showActions: [(Self) -> Void] = []
    for binding in Self.bindings {
      if let show = binding.showAction(model) { showActions.append(show) } else { binding.clear(self) }
    }
    for show in showActions { show(self) }
  }

  /// Reports a model that matches none of the bindings.
  public static func diagnostic(for content: Any) -> ListDiagnostic? {
    guard bindings.allSatisfy({ $0.showAction(content) == nil }) else { return nil }
    let names: String = Set(bindings.map { "\($0.capability)" }).sorted().joined(separator: ", ")
    return ListDiagnostic(
      cause: "\(type(of: content)) has none of the capabilities that \(self) shows, so the cell is empty.",
      fix: names.isEmpty ? "Give the cell a binding." : "Conform it to one of: \(names).")
  }
}
