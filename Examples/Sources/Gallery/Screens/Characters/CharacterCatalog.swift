import Foundation

/// A Unicode scalar that has a name.
struct NamedCharacter: Identifiable, Equatable {
  let scalar: Unicode.Scalar

  var id: UInt32 { scalar.value }
  var name: String { scalar.properties.name ?? "" }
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

/// The characters of one general category.
struct CharacterGroup {
  let title: String
  var characters: [NamedCharacter] = []
}

/// Every named scalar that the standard library knows, by category.
struct CharacterCatalog {
  /// A group, with its names laid end to end as C strings, which can be searched well within a frame.
  private struct Shelf {
    var group: CharacterGroup
    var names: [CChar] = []
    var entries: [(start: Int, pairs: UInt64)] = []
  }

  private var shelves: [Shelf] = categories.map { Shelf(group: CharacterGroup(title: $0.title)) }

  init() {
    let places: [Unicode.GeneralCategory: Int] = Dictionary(
      uniqueKeysWithValues: zip(Self.categories.map(\.category), 0...))
    for scalar in (UInt32(0)...0x10FFFF).lazy.compactMap(Unicode.Scalar.init) {
      guard let place = places[scalar.properties.generalCategory], let name = scalar.properties.name
      else { continue }
      shelves[place].group.characters.append(NamedCharacter(scalar: scalar))
      shelves[place].entries.append((shelves[place].names.count, Self.pairs(in: name)))
      shelves[place].names += name.utf8CString
    }
  }

  /// The characters whose name contains the query, whatever its case and spacing, in groups that are
  /// not empty. A code such as `U+20AC`, or one character beyond ASCII, finds that character.
  func search(_ text: String) -> [CharacterGroup] {
    let query = CharacterQuery(text)
    return shelves.compactMap { shelf in
      var group: CharacterGroup = shelf.group
      switch query {
      case .code(let code): group.characters.removeAll { $0.id != code }
      case .phrase(""): break
      case .phrase(let phrase): group.characters = Self.characters(on: shelf, containing: phrase)
      }
      return group.characters.isEmpty ? nil : group
    }
  }

  private static func characters(on shelf: Shelf, containing phrase: String) -> [NamedCharacter] {
    let needle: [CChar] = Array(phrase.utf8CString)
    let wanted: UInt64 = pairs(in: phrase)
    return shelf.names.withUnsafeBufferPointer { names in
      guard let base = names.baseAddress else { return [] }
      return zip(shelf.group.characters, shelf.entries).compactMap { character, entry in
        entry.pairs & wanted == wanted && strstr(base + entry.start, needle) != nil ? character : nil
      }
    }
  }

  /// Hashes each pair of neighbouring letters to one bit. A name that lacks any of a phrase's bits cannot contain
  /// the phrase, so the search skips it.
  private static func pairs(in text: String) -> UInt64 {
    zip(text.utf8, text.utf8.dropFirst()).reduce(0) { $0 | 1 << ((UInt64($1.0) * 29 + UInt64($1.1)) % 64) }
  }
}
