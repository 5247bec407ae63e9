import CListwrightGTK
import ListwrightGTK

extension Page {
  static let photos: Page = Page(
    name: "photos", icon: "image-x-generic-symbolic",
    style: """
      .photos .section-heading { background: none; }
      .photo { padding: 8px; border-radius: 10px; background: #deddda; }
      """
  ) { list in
    list.register(PhotoCell.self)
    return PhotosScreen(list: list)
  }
}

final class PhotoCell: BaseWidget, ListCell {
  private var context: CellContext?

  static func make() -> PhotoCell { PhotoCell(gtk_picture_new()).styled("photo") }

  func connect(to context: CellContext) { self.context = context }

  func configure(with photo: Photo) {
    accessibleName = photo.name
    gtk_picture_set_paintable(opaque, nil)
    context?.run {
      await Task.detached { Texture(path: photo.path) }.value
    } then: { [weak self] texture in
      gtk_picture_set_paintable(self?.opaque, texture.pointer)
    }
  }
}

/// A decoded picture. GTK lets any thread make a texture, and one never changes once it has been made.
private final class Texture: @unchecked Sendable {
  /// It is nil if the file cannot be read.
  let pointer: OpaquePointer?

  init(path: String) { pointer = gdk_texture_new_from_filename(path, nil) }

  deinit {
    if let pointer { g_object_unref(UnsafeMutableRawPointer(pointer)) }
  }
}
