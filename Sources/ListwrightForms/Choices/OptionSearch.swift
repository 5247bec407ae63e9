import Foundation

/// Finds the options whose labels have every typed word, whatever the case, the accents and the width.
struct OptionSearch {
  /// The indices of the labels that match: those that are the text, then those that start with it, then the rest.
  let matches: [Int]
  /// The option that the text names, by being its label and no other's.
  let named: Int?
  /// The first match in which each typed word starts a word, which is what Return picks.
  let best: Int?
  let isBlank: Bool

  /// The option that the text names or, failing that, is the start of alone. "Oman" is no start of "Romania".
  var only: Int? { named ?? (matches.count == 1 ? best : nil) }

  init(for text: String, in labels: [String]) {
    var folder = TextFolder()
    let query: String = Self.folded(text, by: &folder)
    let words: [Substring] = query.split(separator: " ")
    var (equal, starting, others): ([Int], [Int], [Int]) = ([], [], [])
    for (index, original) in labels.enumerated() {
      let label: String = Self.folded(original, by: &folder)
      if label == query {
        // Labels may differ only in their accents, and then the one that was typed to the letter comes first.
        equal.insert(index, at: original == text ? 0 : equal.count)
      } else if label.hasPrefix(query) {
        starting.append(index)
      } else if words.allSatisfy({ label.contains($0) }) {
        others.append(index)
      }
    }
    isBlank = query.isEmpty
    matches = equal + starting + others
    let exact: [Int] = equal.count > 1 ? equal.filter { labels[$0] == text } : equal
    named = isBlank || exact.count != 1 ? nil : exact.first
    best =
      isBlank
      ? nil
      : matches.first { index in
        let label: String = Self.folded(labels[index], by: &folder)
        return words.allSatisfy { Self.word(in: label, startsWith: $0) }
      }
  }

  private static func word(in text: String, startsWith typed: Substring) -> Bool {
    text.indices.contains { index in
      text[index...].hasPrefix(typed) && text[..<index].last.map { $0.isLetter || $0.isNumber } != true
    }
  }

  private static func folded(_ text: String, by folder: inout TextFolder) -> String {
    let plain: String =
      text.utf8.allSatisfy { $0 < 128 }
      ? text.lowercased() : String(String.UnicodeScalarView(folder.folded(text)))
    return plain.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }
}
