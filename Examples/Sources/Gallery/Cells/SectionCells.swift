import CListwrightGTK
import ListwrightGTK

extension Page {
  static let sections: Page = Page(
    name: "sections", icon: "view-paged-symbolic",
    style: """
      .large-title-cell { font-size: 30px; font-weight: bold; padding: 0 16px; }
      .footnote-cell { font-size: 12px; padding: 0 16px; }
      .paragraph-cell { padding: 8px 16px; font-size: 15px; }
      .tile { border-radius: 14px; padding: 14px 18px; font-size: 18px; font-weight: bold; color: white; }
      .tile.blue { background: linear-gradient(135deg, #1c71d8, #1a5fb4); }
      .tile.red { background: linear-gradient(135deg, #e01b24, #c01c28); }
      .tile.yellow { background: linear-gradient(135deg, #f8e45c, #f5c211); color: #3d3846; }
      .tile.green { background: linear-gradient(135deg, #1b8553, #15703f); }
      .sections cell.pressed { background: none; }
      .sections cell.pressed > .tile { filter: brightness(0.9); }
      """
  ) { list in
    list.register(ColorTileCell.self)
    list.register(LargeTitleCell.self)
    list.register(FootnoteCell.self)
    list.register(ParagraphCell.self)
    return SectionsScreen(list: list)
  }
}

final class ColorTileCell: LabelWidget, ListCell {
  static let preferredLayout: SectionLayout? =
    .grid(
      columns: 2, height: .widthFraction(0.5), spacing: 16,
      insets: ListInsets(top: 0, leading: 16, bottom: 0, trailing: 16))

  static func make() -> ColorTileCell {
    let cell: ColorTileCell = ColorTileCell().styled("tile")
    gtk_label_set_yalign(cell.opaque, 1)
    return cell
  }

  func configure(with tile: ColorTile) {
    text = tile.color.rawValue.capitalized
    for color in ColorTile.Color.allCases { styled(color.rawValue, color == tile.color) }
  }
}

final class LargeTitleCell: LabelWidget, ListCell {
  static let preferredHeight: ItemHeight? = .fixed(72)
  static let prefersPinning: Bool = true

  static func make() -> LargeTitleCell { LargeTitleCell().styled("large-title-cell") }

  func configure(with title: LargeTitle) { text = title.text }
}

final class FootnoteCell: LabelWidget, ListCell {
  static let preferredHeight: ItemHeight? = .fixed(36)

  static func make() -> FootnoteCell { FootnoteCell().styled("footnote-cell").styled("dim-label") }

  func configure(with note: Footnote) { text = note.text }
}

final class ParagraphCell: LabelWidget, ListCell {
  static func make() -> ParagraphCell { ParagraphCell(wraps: true).styled("paragraph-cell") }

  func configure(with paragraph: Paragraph) { text = paragraph.text }
}
