import Foundation

/// A Unicode scalar that has a name.
struct NamedCharacter: Identifiable, Equatable, Sendable {
  let scalar: Unicode.Scalar

  var id: UInt32 { scalar.value }
  var name: String { scalar.properties.name ?? "" }
  /// The index of its category in the catalog's list.
  var category: Int? { CharacterCatalog.places[scalar.properties.generalCategory] }
  var code: String { String(format: "U+%04X", scalar.value) }

  /// What to draw: a mark sits on a dotted circle, and what would break or reorder the line is left out.
  var glyph: String {
    switch scalar.properties.generalCategory {
    case .nonspacingMark, .spacingMark, .enclosingMark: "\u{25CC}\(scalar)"
    case .format, .lineSeparator, .paragraphSeparator: "\u{2B1A}"
    default: String(scalar)
    }
  }
}

/// Every named scalar that the standard library knows.
struct CharacterCatalog: Sendable {
  static let places: [Unicode.GeneralCategory: Int] = Dictionary(
    uniqueKeysWithValues: zip(categories.map(\.category), 0...))

  /// They are in the order of their codes.
  private(set) var characters: [NamedCharacter] = []
  /// The names laid end to end as C strings, since the standard library takes microseconds to give one.
  private var names: [CChar] = []
  /// Where the name of each code starts.
  private var starts: [Int32] = Array(repeating: 0, count: 0x110000)

  init() {
    for character in (UInt32(0)...0x10FFFF).lazy.compactMap(Unicode.Scalar.init).map(NamedCharacter.init) {
      guard character.category != nil, let name = character.scalar.properties.name else { continue }
      characters.append(character)
      starts[Int(character.id)] = Int32(names.count)
      names += name.utf8CString
    }
  }

  /// Keeps the characters whose name contains a text, whatever its case and spacing. A code such as `U+20AC`, or one
  /// character beyond ASCII, finds that character.
  func filter(for text: String) -> @Sendable (NamedCharacter) -> Bool {
    switch CharacterQuery(text) {
    case .code(let code): return { $0.id == code }
    case .phrase(let phrase):
      return { [names, starts, needle = Array(phrase.utf8CString)] character in
        names[Int(starts[Int(character.id)])...].withUnsafeBufferPointer { name in
          name.baseAddress.flatMap { strstr($0, needle) } != nil
        }
      }
    }
  }
}
