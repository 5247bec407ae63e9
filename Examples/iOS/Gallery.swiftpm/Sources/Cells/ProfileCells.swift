import ListwrightUIKit
import UIKit

extension Page {
  static let profile: Page = Page(
    name: "profile",
    cells: [ProfileHeaderCell.self, PostSkeletonCell.self, PostCell.self, QuietNoteCell.self],
    hasLargeTitle: false, start: .engine { ProfileScreen(list: $0) })
}

final class ProfileHeaderCell: UIView, ListCell, ProfileTabBar {
  var onChoose: (ProfileTab) -> Void = { _ in }
  private let about: CardView = CardView(frame: .zero)
  private let tabs: UISegmentedControl = UISegmentedControl(frame: .zero)

  override init(frame: CGRect) {
    super.init(frame: frame)
    (backgroundColor, clipsToBounds) = (.secondarySystemBackground, true)
    about.limitTextSize()
    for (index, tab) in ProfileTab.allCases.enumerated() {
      tabs.insertSegment(withTitle: tab.rawValue, at: index, animated: false)
    }
    tabs.addAction(
      UIAction { [unowned self] _ in onChoose(ProfileTab.allCases[tabs.selectedSegmentIndex]) },
      for: .valueChanged)
    addSubview(about)
    addSubview(tabs)
  }

  required init?(coder: NSCoder) { nil }

  override func layoutSubviews() {
    super.layoutSubviews()
    about.frame = CGRect(x: 0, y: bounds.height - 150, width: bounds.width, height: 102)
    tabs.frame = CGRect(x: 16, y: bounds.height - 40, width: max(0, bounds.width - 32), height: 32)
  }

  func configure(with header: ProfileHeader) {
    about.show(header.name, detail: header.detail)
    tabs.selectedSegmentIndex = ProfileTab.allCases.firstIndex(of: header.tab) ?? 0
  }

  func update(for state: CellState) { about.alpha = 1 - state.collapsedFraction }
}

final class PostSkeletonCell: UIView, ListCell {
  private let block: UIView = UIView()

  override func layoutSubviews() {
    super.layoutSubviews()
    block.frame = CGRect(x: 16, y: 12, width: max(0, bounds.width - 32), height: max(0, bounds.height - 24))
  }

  func configure(with skeleton: PostSkeleton) {
    (block.backgroundColor, block.layer.cornerRadius) = (.secondarySystemBackground, 12)
    addSubview(block)
  }
}
