import ListwrightGTK

extension Page {
  static let profile: Page = Page(
    name: "profile", icon: "avatar-default-symbolic",
    style: Page.feed.style + """
      .profile-header { background: #1a5f3f; color: white; }
      .profile-header > .about { margin: 0 20px; }
      .profile-header button {
        min-height: 42px; margin: 0; padding: 3px 0 0; border: none; border-bottom: 3px solid transparent; border-radius: 0;
        background: none; box-shadow: none; text-shadow: none; color: white; font-weight: bold;
      }
      .profile-header button:hover { background: alpha(black, 0.15); }
      .profile-header button.current { border-bottom-color: #57e389; }
      .post-skeleton { margin: 14px 20px; border-radius: 12px; background: alpha(@theme_fg_color, 0.09); }
      """
  ) { list in
    list.register(ProfileHeaderCell.self)
    list.register(PostSkeletonCell.self)
    list.register(PostCell.self)
    list.register(PagingNoticeCell.self)
    list.register(QuietNoteCell.self)
    return ProfileScreen(list: list)
  }
}

final class ProfileHeaderCell: BoxWidget, ListCell, ProfileTabBar {
  var onChoose: (ProfileTab) -> Void = { _ in }
  private let name: LabelWidget = LabelWidget().styled("page-title")
  private let detail: LabelWidget = LabelWidget()
  private let buttons: [ButtonWidget] = ProfileTab.allCases.map { ButtonWidget($0.rawValue).expanded() }

  static func make() -> ProfileHeaderCell { ProfileHeaderCell() }

  init() {
    let about = BoxWidget(.vertical, [name, detail]).styled("about").centered().expanded(.vertical)
    super.init(.vertical, [about, BoxWidget(.horizontal, buttons)])
    styled("profile-header")
    for (button, tab) in zip(buttons, ProfileTab.allCases) {
      button.onClick = { [unowned self] in onChoose(tab) }
    }
  }

  func configure(with header: ProfileHeader) {
    (name.text, detail.text) = (header.name, header.detail)
    for (button, tab) in zip(buttons, ProfileTab.allCases) { button.styled("current", tab == header.tab) }
  }

  func update(for state: CellState) {
    (name.isVisible, detail.isVisible) = (state.collapsedFraction < 0.7, state.collapsedFraction < 0.5)
  }
}

final class PostSkeletonCell: BoxWidget, ListCell {
  static func make() -> PostSkeletonCell { PostSkeletonCell(.vertical).styled("post-skeleton") }

  func configure(with skeleton: PostSkeleton) {}
}
