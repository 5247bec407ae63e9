import Listwright
import Observation

/// Columns that each scroll. A card is dragged within its column or to another, and a column by its title.
@MainActor @Observable
final class BoardScreen: Screen {
  private(set) var status: String = "Drag a card, or a column by its title"
  private var columns: [BoardColumn] = BoardColumn.samples
  private var nextID: Int = 1_000
  @ObservationIgnored private var positions: [String: ListPosition] = [:]

  init(list: some HostedList) {
    list.axis = .horizontal
    list.observe { [weak self] in
      ListSection("columns", items: self?.columns ?? [])
        .layout(
          .list(
            height: .fixed(300), spacing: 12,
            insets: ListInsets(top: 12, leading: 12, bottom: 12, trailing: 12))
        )
        .configure((any ColumnOfCards).self) { cell, column in self?.show(column, in: cell) }
        .onMove { move in
          if let self { move.apply(to: &self.columns) }
        }
    }
  }

  private func show(_ column: BoardColumn, in cell: any ColumnOfCards) {
    let (list, isSameColumn) = (cell.cards, cell.shownColumn == column.id)
    list.show(animated: isSameColumn) { section(for: column) }
    guard !isSameColumn else { return }
    cell.shownColumn = column.id
    if let position = positions[column.id] { list.restore(position) } else { list.scroll(toEdge: .start) }
    list.onScroll = { [weak self, weak list] _ in self?.positions[column.id] = list?.savedPosition }
  }

  private func section(for column: BoardColumn) -> some ListComponent {
    ListSection(column.id, items: column.cards)
      .layout(
        .list(height: .estimated(44), spacing: 8, insets: ListInsets(leading: 8, bottom: 8, trailing: 8))
      )
      .whenEmpty { QuietNote(text: "No cards") }
      .trailingRows {
        ListRow(QuietNote(text: "Add a card", isAction: true)).onSelect { [weak self] in
          self?.addCard(to: column.id)
        }
      }
      .dragsOut(text: \.title)
      .onInsert(of: BoardCard.self) { [weak self] cards, successor in
        self?.move(cards, to: column.id, before: successor?.id)
      }
      .onMove { [weak self] move in
        self?.change(column.id) { move.apply(to: &$0) }
      }
      .menu { [weak self] cards in
        // The keyboard and assistive technologies have no drag, and move a card from here.
        RowAction.submenu("Move to") {
          (self?.columns ?? []).map(\.id).filter { $0 != column.id }.map { title in
            RowAction(title) { self?.move(cards, to: title, before: nil) }
          }
        }
      }
  }

  private func move(_ cards: [BoardCard], to title: String, before successor: Int?) {
    for column in columns { change(column.id) { $0.removeAll(where: cards.contains) } }
    change(title) { all in
      all.insert(contentsOf: cards, at: all.firstIndex { $0.id == successor } ?? all.count)
    }
    status = "\(cards.map(\.title).joined(separator: ", ")) is in \(title)"
  }

  private func addCard(to title: String) {
    nextID += 1
    change(title) { $0.append(BoardCard(id: nextID, title: "New card #\(nextID)")) }
  }

  private func change(_ title: String, _ body: (inout [BoardCard]) -> Void) {
    if let index = columns.firstIndex(where: { $0.id == title }) { body(&columns[index].cards) }
  }
}
