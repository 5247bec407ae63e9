#if canImport(UIKit)
import Listwright
import UIKit

/// One cell in a collection view, and what it was last given.
@MainActor
final class CellSlot {
  /// The view that UIKit manages, which is either the cell itself or a wrapper around it.
  private(set) weak var view: UICollectionReusableView?
  private(set) weak var cell: (any ListCell)?
  private(set) var row: ListRow?
  /// The item that the cell shows, if it is not a supplementary view.
  var item: PresentedItem?
  var isDisplayed: Bool = false
  /// Whether the presenter has set the accessibility actions, which are otherwise the cell's own.
  var hasActions: Bool = false
  let life: CellLife

  init(_ cell: any ListCell, in view: UICollectionReusableView, of list: ListPresentation) {
    self.cell = cell
    self.view = view
    life = CellLife { [weak list] in list?.reportAfterUIKitReturns($0) }
    cell.connect(to: life.context)
  }

  /// Shows a row, and returns whether its content had to be configured.
  func show(_ newRow: ListRow, item value: Any?, id: AnyHashable?, in section: SectionDescription) -> Bool {
    guard let cell else { return false }
    let identity = ElementIdentity(section: section.id, item: id)
    row = newRow
    let isNew = life.show(newRow.content, in: cell, as: identity)
    if !(cell is FallbackCell) { life.setUp(cell, row: newRow, item: value, in: section, as: identity) }
    return isNew
  }

  /// Tells the cell the state that UIKit has given its view.
  func updateState() {
    guard let view else { return }
    var newState = CellState()
    newState.isSelected = (view as? UICollectionViewCell)?.isSelected ?? false
    newState.isHighlighted = (view as? UICollectionViewCell)?.isHighlighted ?? false
    newState.targetSize = ListSize(view.bounds.size)
    guard row != nil, let cell, life.update(cell, for: newState) else { return }
    (cell as? UIView)?.adopt(newState)
  }

  /// Forgets the row. The cell's own `prepareForReuse` is called by the view that holds it, or by UIKit.
  func clear() {
    life.reset()
    (row, item, isDisplayed) = (nil, nil, false)
  }
}

extension ListPresentation {
  /// Reports a fault that is found during a call from UIKit. The app hears of it once that has returned.
  func reportAfterUIKitReturns(_ diagnostic: ListDiagnostic) {
    log.report(diagnostic)
    onChange()
  }
}
#endif
