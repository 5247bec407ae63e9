import ListwrightUIKit
import UIKit

extension Page {
  static let photos: Page = Page(
    name: "photos", cells: [PhotoCell.self],
    start: .engine { PhotosScreen(list: $0, findPhotos: { Photo.symbols }) })
}

extension Photo {
  /// An app cannot read the system's icon files, so it shows the symbols of the letters, with their names as paths.
  fileprivate static var symbols: [Photo] {
    "abcdefghijklmnopqrstuvwxyz".flatMap { letter in
      ["circle", "circle.fill", "square", "square.fill"].map {
        Photo(name: "\(letter) \($0)", path: "\(letter).\($0)")
      }
    }
  }
}

final class PhotoCell: UIImageView, ListCell {
  func configure(with photo: Photo) {
    (isAccessibilityElement, accessibilityLabel, image) = (true, photo.name, UIImage(systemName: photo.path))
    (contentMode, backgroundColor) = (.scaleAspectFit, .secondarySystemBackground)
  }
}
