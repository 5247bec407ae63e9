#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightTables
import UIKit

/// Opens a column's menu on a long press or a secondary click on a table's header.
@MainActor
final class HeaderMenus: NSObject, UIContextMenuInteractionDelegate {
  private weak var header: TableHeaderCell?
  /// The column whose menu was last asked for.
  private var column: String?

  init(_ header: TableHeaderCell) {
    self.header = header
    super.init()
    header.addInteraction(UIContextMenuInteraction(delegate: self))
  }

  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
  ) -> UIContextMenuConfiguration? {
    guard let header else { return nil }
    column = header.pointer.column(at: header.position(of: location))
    return RowAction.contextMenu(of: header.pointer.menu(forColumn: column), width: header.bounds.width) {
      nil
    }
  }

  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, configuration: UIContextMenuConfiguration,
    highlightPreviewForItemWithIdentifier identifier: any NSCopying
  ) -> UITargetedPreview? { titlePreview }

  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, configuration: UIContextMenuConfiguration,
    dismissalPreviewForItemWithIdentifier identifier: any NSCopying
  ) -> UITargetedPreview? { titlePreview }

  /// Lifts the column's title. With nil, as beyond the last column, UIKit lifts the whole header.
  private var titlePreview: UITargetedPreview? {
    let title = header?.strip.parts.first { $0.column == column }?.view as? UIView
    guard let title, title.window != nil, !title.bounds.isEmpty else { return nil }
    return UITargetedPreview(view: title)
  }
}
#endif
