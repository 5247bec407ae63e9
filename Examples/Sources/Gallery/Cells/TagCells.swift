import CListwrightGTK
import ListwrightGTK

extension Page {
  static let tags: Page = Page(
    name: "tags", icon: "user-bookmarks-symbolic",
    style: Produce.Tint.style + """
      .tags .section-heading { background: none; padding-top: 14px; }
      .tags .footnote-cell { font-size: 12px; padding: 0 20px; }
      .tag { border-radius: 16px; padding: 0 14px; }
      """
  ) { list in
    list.register(TagCell.self)
    list.register(FootnoteCell.self)
    let isMirrored: Bool = gtk_widget_get_direction(list.widget) == GTK_TEXT_DIR_RTL
    return TagsScreen(list: list, direction: isMirrored ? .rightToLeft : .leftToRight) { direction in
      gtk_widget_set_direction(list.widget, direction == .rightToLeft ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR)
    }
  }
}

final class TagCell: LabelWidget, ListCell {
  static func make() -> TagCell { TagCell(alignment: 0.5).styled("tag") }

  func configure(with tag: Tag) {
    text = tag.id
    tint(tag.tint)
  }
}
