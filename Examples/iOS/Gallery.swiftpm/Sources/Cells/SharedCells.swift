import ListwrightUIKit
import UIKit

final class HeadingCell: CardView, ListCell {
  override func style() {
    limitTextSize()
    title.font = .preferredFont(forTextStyle: .headline)
    note.setContentCompressionResistancePriority(UILayoutPriority(700), for: .horizontal)
    backgroundColor = .systemBackground
    setPadding(vertical: 5, horizontal: 16)
  }

  func configure(with heading: Heading) { show(heading.title, note: heading.detail) }
}

final class EmptyNoticeCell: CardView, ListCell {
  override func style() {
    title.font = .preferredFont(forTextStyle: .title2)
    centerText()
  }

  func configure(with notice: EmptyNotice) { show(notice.title, detail: notice.advice) }
}

final class PagingNoticeCell: CardView, ListCell {
  override func style() {
    limitTextSize()
    title.textColor = .secondaryLabel
    setPadding(vertical: 2, horizontal: 16)
    centerText()
  }

  func configure(with notice: PagingNotice) {
    switch notice {
    case .loading: show("Loading…")
    case .failed(let reason): show(reason, detail: "Tap to try again")
    case .finished(let text): show(text)
    }
  }
}

final class QuietNoteCell: CardView, ListCell {
  func configure(with note: QuietNote) {
    show(note.text)
    title.textColor = note.isAction ? .tintColor : .label
  }
}
