/// What the text of a search asks for.
enum CharacterQuery: Equatable {
  /// One character, given as a code such as `U+20AC`, or as itself if it is beyond ASCII.
  case code(UInt32)
  /// Part of a name, in capitals and with single spaces. Every name has the empty phrase.
  case phrase(String)

  init(_ text: String) {
    let words = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    self = Self.code(in: words).map(Self.code) ?? .phrase(words.uppercased())
  }

  private static func code(in words: String) -> UInt32? {
    if words.uppercased().hasPrefix("U+") { return UInt32(words.dropFirst(2), radix: 16) }
    return words.count == 1 ? words.unicodeScalars.first.flatMap { $0.isASCII ? nil : $0.value } : nil
  }
}
