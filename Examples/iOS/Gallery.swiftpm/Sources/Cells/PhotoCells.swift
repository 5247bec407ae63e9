import ListwrightUIKit
import UIKit

extension Page {
  static let photos: Page = Page(
    name: "photos", cells: [PhotoCell.self], start: .engine { PhotosScreen(list: $0) })
}

final class PhotoCell: UIImageView, ListCell {
  private var context: CellContext?

  func connect(to context: CellContext) { self.context = context }

  func configure(with photo: Photo) {
    (isAccessibilityElement, accessibilityLabel, image) = (true, photo.name, nil)
    (contentMode, backgroundColor) = (.scaleAspectFit, .secondarySystemBackground)
    context?.run {
      await Task.detached { UIImage(contentsOfFile: photo.path) }.value
    } then: { [weak self] in
      self?.image = $0
    }
  }
}
