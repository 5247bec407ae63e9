import Foundation

/// A row as a real app has them, with an id that is slow to hash and some text.
struct Note: Identifiable, Equatable {
  var id: UUID = UUID()
  var text: String

  static func many(_ count: Int) -> [Note] {
    (0..<count).map { Note(text: "Note number \($0), with more text than fits inline") }
  }
}
