import Foundation

/// A value that a screen keeps from one launch to the next, as JSON.
@MainActor
final class SavedFile<Value: Codable> {
  /// Why the file could not be read, if it could not.
  private(set) var problem: String?
  private let url: URL

  init(_ name: String) {
    let home = FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask).first
    url = (home ?? FileManager.default.temporaryDirectory).appendingPathComponent(
      "listwright-gallery/\(name).json")
  }

  /// Returns nil if there is no file, or if it cannot be read.
  func read() -> Value? {
    guard FileManager.default.fileExists(atPath: url.path) else { return nil }
    do {
      return try JSONDecoder().decode(Value.self, from: Data(contentsOf: url))
    } catch {
      // The library's own errors describe themselves in a sentence.
      problem =
        error is DecodingError || error is CocoaError ? "The saved position could not be read." : "\(error)"
      return nil
    }
  }

  func write(_ value: Value) {
    do {
      try FileManager.default.createDirectory(
        at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
      try JSONEncoder().encode(value).write(to: url, options: .atomic)
    } catch {
      print("\(url.lastPathComponent) was not saved: \(error.localizedDescription)")
    }
  }
}
