/// Why the gallery cannot do what it has been asked.
struct GalleryError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}
