#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Opens a row's menu on a long press or a secondary click.
@MainActor
final class ListMenus: NSObject, UIContextMenuInteractionDelegate {
  private weak var list: ListScrollView?
  /// The row or the header whose menu was last asked for. Its cell may be reused while the menu is open.
  private var target: ViewIdentity?

  init(_ list: ListScrollView) {
    self.list = list
    super.init()
    list.addInteraction(UIContextMenuInteraction(delegate: self))
  }

  /// A handle or a check mark takes a touch at once, so no menu opens from there.
  static func entries(at point: ListPoint, in input: any ListInput) -> [RowAction] {
    guard input.scope(of: GestureStart(.grab, at: point, by: .finger)) == nil else { return [] }
    return input.view(at: point).map(input.menuEntries(for:)) ?? []
  }

  private var row: CellContainer? {
    guard let list, let target, list.window != nil else { return nil }
    if let item = target.item { return list.container(of: ItemKey(item, in: target.section)) }
    return list.engine.view(ofKind: target.kind, inSection: target.section) as? CellContainer
  }

  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
  ) -> UIContextMenuConfiguration? {
    guard let list else { return nil }
    let point = list.viewportPoint(location)
    target = list.engine.input.view(at: point).flatMap(list.engine.identity(of:))
    return RowAction.contextMenu(of: Self.entries(at: point, in: list.engine.input), width: list.bounds.width)
    {
      [weak self] in
      self?.row.flatMap { self?.list?.engine.input.makeMenuPreview(for: $0) }
    }
  }

  /// Without this, UIKit would lift the whole list.
  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, configuration: UIContextMenuConfiguration,
    highlightPreviewForItemWithIdentifier identifier: any NSCopying
  ) -> UITargetedPreview? {
    row.map { UITargetedPreview(view: $0) }
  }

  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, configuration: UIContextMenuConfiguration,
    dismissalPreviewForItemWithIdentifier identifier: any NSCopying
  ) -> UITargetedPreview? {
    row.map { UITargetedPreview(view: $0) }
  }

  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, willDisplayMenuFor configuration: UIContextMenuConfiguration,
    animator: (any UIContextMenuInteractionAnimating)?
  ) {
    list?.engine.input.cancelPress()
    guard let row else { return }
    row.isLiftedByMenu = interaction.menuAppearance != .compact
    list?.engine.input.menuDidOpen(for: row) { [weak interaction] entries in
      guard !entries.isEmpty else { return interaction?.dismissMenu() ?? () }
      interaction?.updateVisibleMenu { _ in RowAction.menu(of: entries) }
    }
  }

  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, willEndFor configuration: UIContextMenuConfiguration,
    animator: (any UIContextMenuInteractionAnimating)?
  ) {
    list?.engine.input.menuDidClose()
  }

  /// A tap on the preview does what a tap on the row does.
  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction,
    willPerformPreviewActionForMenuWith configuration: UIContextMenuConfiguration,
    animator: any UIContextMenuInteractionCommitAnimating
  ) {
    animator.addCompletion { [weak self] in
      if let row = self?.row { self?.list?.engine.input.activate(row, modifiers: .touch) }
    }
  }
}
#endif
