#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Shows any content configuration: the system's list content, a SwiftUI view, or the app's own.
final class ConfigurationCell: UICollectionViewListCell, ListCell {
  func configure(with content: any UIContentConfiguration) {
    contentConfiguration = content
  }
}

/// Shows content that has no usable cell as text.
final class FallbackCell: UICollectionViewListCell, ListCell {
  func configure(with content: Any) {
    var configuration: UIListContentConfiguration = .cell()
    configuration.text = String(describing: content)
    contentConfiguration = configuration
  }
}
#endif
