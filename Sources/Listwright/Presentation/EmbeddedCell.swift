/// A cell inside another cell, such as one in a column of a table's row.
///
/// It takes the inner cell through the life that a list gives its own cells. The outer cell adds the inner one's view
/// to its own, and lays it out.
///
/// ```swift
/// let badge = EmbeddedCell(BadgeCell.self, in: context)
/// badge.show(package.state)
/// ```
@MainActor
public final class EmbeddedCell {
  /// The inner cell.
  public let cell: any ListCell
  private let life: CellLife
  private var content: Any?
  /// Takes away the text that shows in place of the cell, if some does.
  private var uncover: (() -> Void)?

  /// Makes a cell. Its changes of size and its diagnostics go to `outer`, which is the outer cell's context.
  public init(_ type: any ListCell.Type, in outer: CellContext) {
    cell = type.make()
    life = CellLife(services: outer.services, report: outer.report)
    life.context.onInvalidateSize = outer.invalidateSize(animated:)
    life.context.onScrollSideways = outer.scrollSideways(to:)
    life.onObservedChange = { [weak self] in
      guard let self, let content else { return }
      let state = life.state
      if show(content) { outer.invalidateSize() }
      if let state { _ = life.update(cell, for: state) }
    }
    cell.connect(to: life.context)
  }

  /// Configures the cell unless it shows equal content already, and returns whether it did.
  ///
  /// Content of a type that the cell does not take is shown as text, with a diagnostic.
  ///
  /// On GTK that text needs the inner widget to be in a box.
  @discardableResult
  public func show(_ content: Any) -> Bool {
    uncover.take()?()
    guard type(of: cell).accepts(content) else { return showAsText(content) }
    self.content = .some(content)
    return life.show(content, in: cell, as: nil)
  }

  /// Tells the cell of `state`, with `size` as its `targetSize`, unless it knows that already.
  public func update(for state: CellState, size: ListSize) {
    var own = state
    (own.targetSize, own.sidewaysOffset) = (size, 0)
    _ = life.update(cell, for: own)
  }

  /// Cancels the cell's work, and tells it that it no longer shows its content. It does nothing if it shows none.
  public func prepareForReuse() {
    uncover.take()?()
    guard content.take() != nil else { return }
    life.reset()
    cell.prepareForReuse()
  }

  private func showAsText(_ content: Any) -> Bool {
    life.context.report(
      ListDiagnostic(
        cause:
          "\(type(of: cell)) cannot show a value of type \(type(of: content)), so that is shown as text.",
        fix: "Give it a value of its Content type."))
    let text = PrivateText.text(of: content)
    if type(of: cell).accepts(text) { return show(text) }
    prepareForReuse()
    uncover = (cell as? any TextCoverable)?.cover(with: text)
    return false
  }
}
