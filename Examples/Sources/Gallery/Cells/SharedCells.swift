import CListwrightGTK
import ListwrightGTK

final class HeadingCell: BoxWidget, ListCell {
  private let title: LabelWidget = LabelWidget()
  private let detail: LabelWidget = LabelWidget(wraps: true, alignment: 1).styled("dim-label")

  static func make() -> HeadingCell { HeadingCell() }

  init() {
    super.init(.horizontal, spacing: 12, [title, detail.expanded()])
    styled("section-heading")
    // In a narrow list the detail wraps, and the title stays whole.
    gtk_label_set_ellipsize(title.opaque, PANGO_ELLIPSIZE_NONE)
  }

  func configure(with heading: Heading) {
    title.text = heading.title
    detail.text = heading.detail
  }
}

final class EmptyNoticeCell: BoxWidget, ListCell {
  private let title: LabelWidget = LabelWidget(alignment: 0.5).styled("notice-title")
  private let advice: LabelWidget = LabelWidget(wraps: true, alignment: 0.5)

  static func make() -> EmptyNoticeCell { EmptyNoticeCell() }

  init() {
    super.init(.vertical, spacing: 8, [IconWidget("system-search-symbolic", size: 64), title, advice])
    styled("dim-label").centered()
  }

  func configure(with notice: EmptyNotice) {
    title.text = notice.title
    advice.text = notice.advice
  }
}

final class QuietNoteCell: LabelWidget, ListCell {
  static func make() -> QuietNoteCell { QuietNoteCell(wraps: true).styled("quiet-note") }

  func configure(with note: QuietNote) {
    text = note.isAction ? "+ \(note.text)" : note.text
    accessibleName = note.text
    styled("action", note.isAction)
  }
}
