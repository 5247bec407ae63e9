import ListwrightUIKit
import UIKit

extension Page {
  static let board: Page = Page(
    name: "board", cells: [BoardColumnCell.self], hasLargeTitle: false,
    start: .engine { BoardScreen(list: $0) })
}

final class BoardColumnCell: UIView, ListCell, ColumnOfCards {
  var shownColumn: String?
  private let title: HeadingCell = HeadingCell(frame: .zero)
  private let list: ListScrollView = ListScrollView(frame: .zero)

  override init(frame: CGRect) {
    super.init(frame: frame)
    (backgroundColor, title.backgroundColor) = (.secondarySystemBackground, nil)
    layer.cornerRadius = 12
    list.register(BoardCardCell.self)
    list.register(QuietNoteCell.self)
    addSubview(title)
    addSubview(list)
  }

  required init?(coder: NSCoder) { nil }

  var cards: any HostedList { list }

  override func layoutSubviews() {
    super.layoutSubviews()
    title.frame = CGRect(x: 0, y: 0, width: bounds.width, height: 44)
    list.frame = CGRect(x: 0, y: 44, width: bounds.width, height: max(0, bounds.height - 44))
  }

  func configure(with column: BoardColumn) {
    title.configure(with: Heading(title: column.id, detail: "\(column.cards.count)"))
  }
}

final class BoardCardCell: CardView, ListCell {
  override func style() {
    backgroundColor = .systemBackground
    layer.cornerRadius = 8
    setPadding(vertical: 12, horizontal: 12)
  }

  func configure(with card: BoardCard) { show(card.title) }
}
