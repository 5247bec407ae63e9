import ListwrightGTK

extension Page {
  static let board: Page = Page(
    name: "board", icon: "view-list-symbolic",
    style: """
      .board-column { background: alpha(@theme_fg_color, 0.07); border-radius: 12px; }
      .board-column > label { font-weight: bold; margin: 12px 16px; }
      .board-column listwright { background: none; }
      .board-card {
        padding: 12px; border-radius: 8px; background: @theme_base_color;
        box-shadow: inset 0 0 0 1px alpha(@theme_fg_color, 0.14);
      }
      """
  ) { list in
    list.register(BoardColumnCell.self)
    return BoardScreen(list: list)
  }
}

final class BoardColumnCell: BoxWidget, ListCell, ColumnOfCards {
  var shownColumn: String?
  private let title: LabelWidget = LabelWidget()
  private let list: ListWidget = ListWidget()

  static func make() -> BoardColumnCell { BoardColumnCell() }

  init() {
    super.init(.vertical, [title, ScrolledWidget(list)])
    styled("board-column")
    list.register(BoardCardCell.self)
    list.register(QuietNoteCell.self)
  }

  var cards: any HostedList { list }

  func configure(with column: BoardColumn) {
    title.text = "\(column.id) · \(column.cards.count)"
    list.accessibleName = "Cards of \(column.id)"
  }
}

final class BoardCardCell: LabelWidget, ListCell {
  static func make() -> BoardCardCell { BoardCardCell(wraps: true).styled("board-card") }

  func configure(with card: BoardCard) { text = card.title }
}
