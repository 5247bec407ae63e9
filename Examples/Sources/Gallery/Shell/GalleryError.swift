import Foundation

/// Why the gallery cannot do what it has been asked.
struct GalleryError: LocalizedError, CustomStringConvertible {
  let description: String
  var errorDescription: String? { description }

  init(_ description: String) { self.description = description }
}
