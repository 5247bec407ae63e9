/// One section with its types erased. It knows nothing of the engine, and apps have no need of it.
///
/// It is an object so that a pass over many sections copies only references. It is never changed once it is shared.
@MainActor
public final class SectionDescription {
  /// What a section stands for. All but `content` have no items, and show their view as a header or a footer.
  package enum Role: Hashable, Sendable {
    case content, listHeader, listFooter, placeholder
  }

  /// How an item becomes a row.
  package enum Rows {
    /// Each item is the content of a cell of this type. With nil, the registry chooses the type.
    case cell((any ListCell.Type)?)
    /// The app's closure makes a row from each item.
    case mapped((Any) -> ListRow?)
    /// The items are `ListRow` values.
    case written
  }

  package let id: AnyHashable
  package let rows: Rows
  package internal(set) var items: any ItemStore
  package internal(set) var role: Role = .content
  package internal(set) var layout: SectionLayout?
  package internal(set) var look: SectionLook?
  package internal(set) var supplements: [Supplement] = []
  package internal(set) var transition: RowTransition?
  package internal(set) var handlers: SectionHandlers = SectionHandlers()
  package internal(set) var paging: SectionPaging?

  init(id: AnyHashable, items: any ItemStore, rows: Rows) {
    self.id = id
    self.items = items
    self.rows = rows
  }

  /// Returns a copy with `change` made to it.
  func changing(_ change: (SectionDescription) -> Void) -> SectionDescription {
    let copy = SectionDescription(id: id, items: items, rows: rows)
    copy.role = role
    copy.layout = layout
    copy.look = look
    copy.supplements = supplements
    copy.transition = transition
    copy.handlers = handlers
    copy.paging = paging
    change(copy)
    return copy
  }

  /// The row for one of the section's items. It calls the app's row closure.
  package func row(for item: Any) -> ListRow {
    if let paging, let placeholder = item as? PagedPlaceholder { return paging.placeholderRow(placeholder) }
    var row: ListRow =
      switch rows {
      case .cell(let type): ListRow(content: item, cellType: type)
      case .mapped(let makeRow): makeRow(item) ?? ListRow(content: item, cellType: nil)
      case .written: item as? ListRow ?? ListRow(content: item, cellType: nil)
      }
    row.height = row.height ?? handlers.itemHeight?(item)
    if handlers.hasExtras {
      (row.separator, row.background) = (
        handlers.extras.separator?(item), handlers.extras.rowBackground?(item)
      )
    }
    return row
  }

  /// Whether anything is drawn around the items, apart from edit mode's controls.
  var hasTrim: Bool { look != nil || handlers.hasExtras && handlers.extras.rowBackground != nil }

  /// The cell type that every item has, if the section has one.
  package func cellType(in registry: CellRegistry) -> (any ListCell.Type)? {
    guard case .cell(let type) = rows else { return nil }
    return type ?? registry.cellType(forContentType: items.itemType)
  }

  /// The layout for a container, with the cell type's preference and the look's insets filled in.
  func resolvedLayout(in container: LayoutContainer, cell: (any ListCell.Type)?) -> SectionLayout {
    let resolved = (layout ?? cell?.preferredLayout ?? .list).resolved(in: container)
    return look?.applied(to: resolved) ?? resolved
  }

  /// Whether an item starts and ends its group, in a vertical list. It is nil for a gap between groups.
  package func groupPosition(ofItem index: Int) -> (isFirst: Bool, isLast: Bool)? {
    let gaps: Set<Int> = handlers.hasExtras ? handlers.extras.gaps : []
    guard !gaps.contains(index) else { return nil }
    return (index == 0 || gaps.contains(index - 1), index == items.count - 1 || gaps.contains(index + 1))
  }

  /// Does what a tap on an item does. Pass the item's row if it is at hand.
  package func select(_ item: Any, row known: ListRow? = nil) {
    (known ?? row(for: item)).onSelect?()
    handlers.onSelect?(item)
  }

  /// What the section's geometry depends on, with the cell types' preferences filled in.
  package func layoutInput(in container: LayoutContainer, registry: CellRegistry, flowDefaults: FlowMetrics)
    -> LayoutInput
  {
    let cell: (any ListCell.Type)? = cellType(in: registry)
    let items: any ItemStore = items
    var input = LayoutInput(
      layout: resolvedLayout(in: container, cell: cell), count: items.count, container: container)
    input.preferredHeight = cell?.preferredHeight
    input.flowDefaults = flowDefaults
    if !supplements.isEmpty {
      input.supplementaries = supplements.map { $0.layoutInput(registry: registry) }
      placeExtraRows(in: &input)
    }
    input.itemSize = handlers.itemSize.map { size in { size(items.item(at: $0.index), $0) } }
    input.spansWidth = handlers.spansWidth.map { spans in { spans(items.item(at: $0)) ?? false } }
    input.itemHeight = handlers.itemHeight.map { height in { height(items.item(at: $0)) } }
    guard handlers.hasExtras else { return input }
    input.loops = handlers.extras.loops
    input.columnSpan = handlers.extras.columnSpan.map { span in { span(items.item(at: $0)) ?? 1 } }
    if let badge = handlers.extras.stickyBadge,
      let kind = supplements.firstIndex(where: { $0.kind == .stickyBadge })
    {
      input.stickyBadge = LayoutInput.StickyBadge(kindIndex: kind, size: badge.size, inset: badge.inset) {
        !badge.isSameRun(items.item(at: $0 - 1), items.item(at: $0))
      }
    }
    return input
  }
}
