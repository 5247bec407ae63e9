import Foundation
import Listwright

/// Where the files screen was left.
struct FilesBookmark: Codable {
  let folder: String
  let expanded: Set<String>
  let position: ListPosition

  private static var file: URL {
    let home: URL? = FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask).first
    return (home ?? FileManager.default.temporaryDirectory).appendingPathComponent(
      "listwright-gallery/files.json")
  }

  /// Reads the saved bookmark, or returns nil if there is none.
  static func load() throws -> FilesBookmark? {
    guard FileManager.default.fileExists(atPath: file.path) else { return nil }
    return try JSONDecoder().decode(FilesBookmark.self, from: Data(contentsOf: file))
  }

  func save() {
    do {
      try FileManager.default.createDirectory(
        at: Self.file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try JSONEncoder().encode(self).write(to: Self.file, options: .atomic)
    } catch {
      print("The position in Files was not saved: \(error.localizedDescription)")
    }
  }
}
