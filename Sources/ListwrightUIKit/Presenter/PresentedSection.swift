#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import ListwrightDiff
import UIKit

/// One section of one description, with what the presenter has worked out about it.
@MainActor
final class PresentedSection {
  let description: SectionDescription
  /// The section's index in its description.
  let index: Int
  /// Whether the section, one of its rows or one of its own views asks for a transition.
  let hasTransition: Bool
  /// Whether the section or one of its rows has actions on either edge.
  private let hasSwipes: Bool
  /// The layout, once UIKit has asked for it.
  var translation: SectionTranslation?

  /// The cell types. There is either one for the whole section or one for each item.
  private let cellTypes: [any ListCell.Type]
  /// The heights that the rows state. It is empty if the section's rows cannot state any.
  private let rowHeights: [SectionTranslation.RowHeight]

  /// - Complexity: O(*n*) if the rows can differ in their cells or their heights, and otherwise O(1).
  init(_ description: SectionDescription, index: Int, cells: PresenterCells) {
    self.description = description
    self.index = index
    let hasOwnTransition =
      description.transition != nil
      || description.supplements.contains { $0.row(for: nil)?.transition != nil }
    let hasOwnSwipes =
      description.handlers.actions != nil || description.handlers.interactions.leadingActions != nil
      || description.handlers.interactions.deletion != nil
    let items: any ItemStore = description.items
    if let only = description.cellType(in: cells.presentation.registry),
      description.handlers.itemHeight == nil
    {
      cellTypes =
        items.count == 0
        ? [] : [cells.usableCellType(only, for: items.item(at: 0), section: description.id, item: nil)]
      (hasTransition, hasSwipes) = (hasOwnTransition, hasOwnSwipes)
      rowHeights = []
      return
    }
    let rows: [ListRow] = (0..<items.count).map { description.row(for: items.item(at: $0)) }
    hasTransition = hasOwnTransition || rows.contains { $0.transition != nil }
    hasSwipes = hasOwnSwipes || rows.contains { !$0.actions.isEmpty }
    cellTypes = rows.enumerated().map { index, row in
      cells.cellType(for: row, section: description.id, item: items.id(at: index))
    }
    rowHeights = zip(rows, cellTypes).map {
      SectionTranslation.RowHeight(stated: $0.height, preferred: $1.preferredHeight)
    }
  }

  var data: DiffSection<PresentedSection, PresentedItem> {
    DiffSection(self, items: (0..<description.items.count).map { PresentedItem(section: self, index: $0) })
  }

  /// Whether some cell is a collection view cell that is not one of UIKit's list cells.
  var hasPlainCollectionViewCells: Bool {
    cellTypes.contains { $0 is UICollectionViewCell.Type && !($0 is UICollectionViewListCell.Type) }
  }

  /// Whether the section has several groups, which one of UIKit's lists cannot have.
  var drawsOwnGroups: Bool { !description.handlers.extras.gaps.isEmpty }

  func cellType(at index: Int) -> any ListCell.Type {
    cellTypes[cellTypes.count == 1 ? 0 : index]
  }

  /// Translates the layout for `items`. Between two batches, those may be from another description.
  func translate(_ items: [PresentedItem], in container: LayoutContainer, presentation: ListPresentation)
    -> SectionTranslation
  {
    var input: LayoutInput = description.layoutInput(
      in: container, registry: presentation.registry, flowDefaults: presentation.flowDefaults)
    let handlers: SectionHandlers = description.handlers
    input.count = items.count
    input.itemSize = handlers.itemSize.map { size in { size(items[$0.index].value, $0) } }
    input.spansWidth = handlers.spansWidth.map { spans in { spans(items[$0].value) ?? false } }
    input.itemHeight = handlers.itemHeight.map { height in { height(items[$0].value) } }
    input.columnSpan = handlers.extras.columnSpan.map { span in { span(items[$0].value) ?? 1 } }
    (input.stickyBadge, input.loops) = (nil, false)
    var translation = SectionTranslation(
      input, rowHeights: rowHeights.isEmpty ? [] : items.map { $0.section.rowHeight(at: $0.index) })
    translation.adoptSystemList(
      look: drawsOwnGroups ? nil : description.look, hasSwipes: hasSwipes,
      wrapsEveryCell: !cellTypes.contains { $0 is UICollectionViewCell.Type })
    return translation
  }

  private func rowHeight(at index: Int) -> SectionTranslation.RowHeight {
    rowHeights.isEmpty ? SectionTranslation.RowHeight() : rowHeights[index]
  }
}

/// One item of one description.
@MainActor
struct PresentedItem {
  let section: PresentedSection
  let index: Int

  var id: AnyHashable { section.description.items.id(at: index) }
  var key: ItemKey { ItemKey(id, in: section.description.id) }
  var value: Any { section.description.items.item(at: index) }
  var interactions: SectionInteractions { section.description.handlers.interactions }
  var cellType: any ListCell.Type { section.cellType(at: index) }

  var isSelectable: Bool { section.description.handlers.isSelectable?(value) ?? true }

  /// Whether a tap runs something of the app's. Pass the item's row if it is at hand, to spare the app's closure.
  func isTappable(row: ListRow? = nil) -> Bool {
    section.description.handlers.onSelect != nil || interactions.onActivate != nil
      || (row ?? section.description.row(for: value)).onSelect != nil
  }

  func isSame(as other: PresentedItem?) -> Bool {
    section === other?.section && index == other?.index
  }
}
#endif
