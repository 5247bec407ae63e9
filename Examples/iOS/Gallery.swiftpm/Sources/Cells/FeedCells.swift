import ListwrightUIKit
import UIKit

extension Page {
  static let feed: Page = Page(
    name: "feed", cells: [PostCell.self, PicturePostCell.self, MastheadCell.self],
    start: .engine { FeedScreen(list: $0) })
}

class PostView: CardView {
  override func style() {
    title.font = .preferredFont(forTextStyle: .headline)
    detail.font = .preferredFont(forTextStyle: .body)
    detail.textColor = .label
    texts.spacing = 4
    setPadding(vertical: 12, horizontal: 16)
  }

  func show(_ post: Post) {
    show(post.channel, detail: post.text, note: post.isStarred ? "★" : nil)
    title.textColor = .tint(post.tint)
  }

  override func update(for state: CellState) {
    backgroundColor = state.isSelected || state.isHighlighted ? .systemGray4 : .systemBackground
  }
}

final class PostCell: PostView, ListCell {
  func configure(with post: Post) { show(post) }
}

final class PicturePostCell: PostView, ListCell {
  private let picture: UIView = UIView()

  override func style() {
    super.style()
    picture.layer.cornerRadius = 10
    picture.heightAnchor.constraint(equalToConstant: 140).isActive = true
    texts.addArrangedSubview(picture)
  }

  func configure(with content: PicturePost) {
    show(content.post)
    picture.backgroundColor = .tint(content.post.tint)
  }
}

final class MastheadCell: CardView, ListCell {
  override func style() {
    title.font = .preferredFont(forTextStyle: .headline)
    backgroundColor = .secondarySystemBackground
  }

  func configure(with masthead: Masthead) { show(masthead.title, note: masthead.detail) }

  override func update(for state: CellState) { note.alpha = 1 - state.collapsedFraction }
}
