#if GTK
import CListwrightGTK
import ListwrightForms

/// Shows a `TextRow`.
final class TextRowCell: BoxWidget, ListCell {
  private let icon: IconWidget = IconWidget(size: 18)
  private let titles: TitleStack = TitleStack()
  private let value: LabelWidget = LabelWidget(wraps: true, alignment: 1)
  private let arrow: IconWidget = IconWidget("go-next-symbolic").styled("listwright-secondary")

  static var preferredHeight: ItemHeight? { .estimated(48) }

  static func make() -> TextRowCell { TextRowCell() }

  private init() {
    super.init(.horizontal, spacing: 12, [icon, titles, value, arrow])
    styled("form-row")
    value.listColor = .secondary
    gtk_label_set_justify(value.widget.opaque, GTK_JUSTIFY_RIGHT)
  }

  func configure(with row: TextRow) {
    icon.listImage = row.image
    titles.show(row.title, subtitle: row.subtitle)
    value.show(row.value)
    arrow.isVisible = row.hasDisclosure
  }
}

/// Shows a `SpacerRow`, whose height is fixed.
final class SpacerCell: BoxWidget, ListCell {
  static func make() -> SpacerCell { SpacerCell(.vertical) }

  func configure(with row: SpacerRow) {}
}

/// Shows a section's title or note.
final class SectionTextCell: LabelWidget, ListCell {
  static func make() -> SectionTextCell { SectionTextCell(wraps: true) }

  func configure(with content: SectionText) {
    text = content.description
    styled("form-title", content.isTitle).styled("form-note", !content.isTitle)
    listColor = content.isTitle ? nil : .secondary
    gtk_widget_set_margin_start(widget, Int32(pixels: content.margin))
    gtk_widget_set_margin_end(widget, Int32(pixels: content.margin))
  }
}
#endif
