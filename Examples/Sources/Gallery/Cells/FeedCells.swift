import CListwrightGTK
import ListwrightGTK

extension Page {
  static let feed: Page = Page(
    name: "feed", icon: "application-rss+xml-symbolic",
    style: """
      .post { padding: 14px 20px; box-shadow: inset 0 -1px alpha(@theme_fg_color, 0.09); }
      .post .avatar { min-width: 28px; min-height: 28px; border-radius: 14px; color: white; font-weight: bold; }
      .masthead { padding: 0 20px 10px; color: white; }
      .masthead.stuck { background-image: image(#1a5fb4); }
      .post .channel { font-weight: bold; }
      .post .star { color: #e5a50a; }
      .post .scene {
        min-height: 140px; margin-top: 6px; border-radius: 12px;
        background-image:
          radial-gradient(ellipse 45% 55% at 22% 105%, alpha(black, 0.4) 99%, transparent),
          radial-gradient(ellipse 55% 42% at 75% 105%, alpha(black, 0.25) 99%, transparent),
          radial-gradient(circle 24px at 72% 38%, #fff3c4 96%, transparent),
          linear-gradient(transparent, alpha(#ffbe6f, 0.9));
      }
      """
        + Theme.mirrored(".masthead:not(.stuck)") {
          "background-image: linear-gradient(to \($0.end), #1c71d8, #813d9c);"
        }
        + Theme.mirrored(".post .post-text") { "margin-\($0.start): 38px;" }
        + Theme.mirrored(".post .scene") { "margin-\($0.start): 38px;" }
  ) { list in
    list.register(MastheadCell.self)
    list.register(PostCell.self)
    list.register(PicturePostCell.self)
    list.register(PagingNoticeCell.self)
    return FeedScreen(list: list)
  }
}

/// What the two kinds of post share.
class PostView: BoxWidget {
  private let avatar: LabelWidget = LabelWidget(alignment: 0.5).styled("avatar")
  private let channel: LabelWidget = LabelWidget().styled("channel")
  private let star: IconWidget = IconWidget("starred-symbolic").styled("star")
  private let text: LabelWidget = LabelWidget(wraps: true).styled("post-text")

  init() {
    super.init(.vertical, [BoxWidget(.horizontal, spacing: 10, [avatar, channel.expanded(), star]), text])
    styled("post")
  }

  func show(_ post: Post) {
    avatar.text = String(post.channel.prefix(1))
    avatar.tint(post.tint)
    channel.text = post.channel
    star.isVisible = post.isStarred
    text.text = post.text
    accessibleName = "\(post.channel)\(post.isStarred ? ", starred" : ""): \(post.text)"
  }
}

final class PostCell: PostView, ListCell {
  static func make() -> PostCell { PostCell() }

  func configure(with post: Post) { show(post) }
}

final class PicturePostCell: PostView, ListCell {
  private let picture: BoxWidget = BoxWidget(.vertical).styled("scene")

  static func make() -> PicturePostCell {
    let cell = PicturePostCell()
    cell.append(cell.picture)
    return cell
  }

  func configure(with content: PicturePost) {
    show(content.post)
    picture.tint(content.post.tint)
  }
}

final class MastheadCell: BoxWidget, ListCell {
  private let title: LabelWidget = LabelWidget().styled("page-title")
  private let detail: LabelWidget = LabelWidget()

  static func make() -> MastheadCell {
    let cell = MastheadCell(.horizontal, spacing: 12).styled("masthead")
    for label in [cell.title, cell.detail] {
      gtk_widget_set_valign(label.widget, GTK_ALIGN_END)
      cell.append(label)
    }
    return cell
  }

  func configure(with masthead: Masthead) {
    title.text = masthead.title
    detail.text = masthead.detail
  }

  func update(for state: CellState) {
    gtk_widget_set_opacity(detail.widget, 1 - state.collapsedFraction)
    styled("stuck", state.isStuck)
  }
}
