/// Chooses between the cell that a row asks for and the fallback cell, which shows the row's content as text.
///
/// The engine and `CollectionViewPresenter` both use it, so they give the same diagnostics for the same mistakes.
@MainActor
package struct CellChoice {
  private let fallback: any ListCell.Type
  private let requiresCells: Bool

  /// - Parameter requiresCells: Whether content that has no cell is a mistake to report.
  package init(fallback: any ListCell.Type, requiresCells: Bool) {
    self.fallback = fallback
    self.requiresCells = requiresCells
  }

  /// Returns what `make` gives for `type`, or else reports why it cannot and returns what it gives for the fallback.
  ///
  /// - Parameters:
  ///   - type: The row's cell type. It is nil if the row names none and none is registered for its content.
  ///   - make: Returns nil for a type that is not a view of this platform.
  package func choose<Cell>(
    _ type: (any ListCell.Type)?, for content: @autoclosure () -> Any,
    as identity: @autoclosure () -> ElementIdentity, index: Int? = nil, report: (ListDiagnostic) -> Void,
    make: (any ListCell.Type) -> Cell?
  ) -> Cell? {
    if let type, let cell = make(type) { return cell }
    let identity = identity()
    if let type {
      report(.notAView(type, section: identity.section, item: identity.item, index: index))
    } else if let cell = Swift.type(of: content()) is AnyClass ? nil : content() as? any ListCell.Type {
      report(
        identity.diagnostic(
          index: index,
          cause: "\(cell).self was given with no content, so the cell's name is shown as text.",
          fix: "Pass the content after the cell's type."))
    } else if requiresCells && !PagedPlaceholder.isOne(content()) && !(content() is StockText) {
      report(.unregistered(content(), section: identity.section, item: identity.item, index: index))
    }
    return make(fallback)
  }
}
