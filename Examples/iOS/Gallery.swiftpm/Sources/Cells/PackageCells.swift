import ListwrightUIKit
import UIKit

extension Page {
  static let packages: Page = Page(name: "packages", start: .engine { PackagesScreen(list: $0) })
  static let ticker: Page = Page(name: "ticker", start: .engine { TickerScreen(list: $0) })
}

/// The gallery's own cell in a column of a table.
final class PriorityCell: UILabel, ListCell {
  func configure(with priority: PackagePriority) {
    (font, adjustsFontForContentSizeCategory) = (.preferredFont(forTextStyle: .subheadline), true)
    (text, textAlignment) = ("\(priority)", .center)
    textColor = priority < .standard ? .systemOrange : .secondaryLabel
  }
}
