/// Typed text, reduced to a sign and runs of ASCII digits with one mark between each two.
package struct TypedNumber {
  /// What can stand between digits.
  enum Mark {
    case point, comma
    /// The Arabic decimal separator, which has no other use.
    case arabicDecimal
    case space
    /// An apostrophe, or the Arabic, Adlam or Ge'ez thousands separator, which only ever group.
    case groupingOnly

    init?(_ character: Character) {
      switch character {
      case ".", "．", "。": self = .point
      case ",", "，", "،": self = .comma
      case "٫": self = .arabicDecimal
      case "'", "’", "ʼ", "٬", "⹁", "ወ": self = .groupingOnly
      case _ where character.isWhitespace && !TypedNumber.separatesValues(character): self = .space
      default: return nil
      }
    }
  }

  private(set) var isNegative: Bool = false
  /// The digits between the marks. There is one more run than there are marks, and only the first and the
  /// last can be empty.
  private(set) var digitRuns: [String] = [""]
  private(set) var marks: [Mark] = []
  /// Whether some mark is what the space bar types. Programs group digits with spaces that do not break.
  private(set) var hasWordSpace: Bool = false

  /// The text without the spaces at its ends, and without the invisible marks that come with pasted numbers.
  package static func visible(_ text: String) -> Substring {
    let scalars: String.UnicodeScalarView = text.unicodeScalars.filter {
      $0.properties.generalCategory != .format
    }
    var rest: Substring = String(scalars).drop(while: \.isWhitespace)
    while rest.last?.isWhitespace == true { rest.removeLast() }
    return rest
  }

  /// Whether a character stands between the cells or the rows of a pasted table.
  static func separatesValues(_ character: Character) -> Bool { character == "\t" || character.isNewline }

  static func isMinus(_ character: Character) -> Bool { "-−–－".contains(character) }

  static func isSign(_ character: Character) -> Bool { isMinus(character) || "+＋".contains(character) }

  /// Fails if the text has anything else in it, or no digit.
  init?(_ text: Substring) {
    var rest: Substring = text
    if let sign = rest.first, Self.isSign(sign) {
      isNegative = Self.isMinus(sign)
      rest = rest.dropFirst().drop(while: \.isWhitespace)
    }
    for character in rest {
      if let digit = Self.digit(character) {
        digitRuns[digitRuns.count - 1] += String(digit)
      } else {
        guard let mark = Mark(character), add(mark) else { return nil }
        if " \u{3000}".contains(character) { hasWordSpace = true }
      }
    }
    if digitRuns.allSatisfy(\.isEmpty) { return nil }
  }

  /// Adds a mark, and returns whether the text can still be a number. Two marks in a row, as in "100, 200", cannot.
  private mutating func add(_ mark: Mark) -> Bool {
    guard marks.isEmpty || digitRuns.last != "" else { return false }
    marks.append(mark)
    digitRuns.append("")
    return true
  }

  /// A decimal digit of any script. Superscripts, fractions and Roman numerals are not.
  package static func digit(_ character: Character) -> Int? {
    if let ascii = character.asciiValue { return (48...57).contains(ascii) ? Int(ascii) - 48 : nil }
    // Unicode does not class the Chinese digits as decimal, but Foundation writes numbers with them.
    let isDecimal: Bool =
      character.unicodeScalars.first?.properties.numericType == .decimal || "〇一二三四五六七八九".contains(character)
    return isDecimal ? character.wholeNumberValue : nil
  }
}
