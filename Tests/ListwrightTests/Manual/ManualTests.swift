import Foundation
import Testing

/// Keeps the README and the guides true to the tree.
struct ManualTests {
  static let root = URL(fileURLWithPath: #filePath + "/../../../..").standardized

  static func files(ending suffix: String, in folders: String...) -> [URL] {
    folders.flatMap { folder in
      FileManager.default.enumerator(
        at: root.appending(path: folder), includingPropertiesForKeys: nil, options: .skipsHiddenFiles)?
        .compactMap { $0 as? URL }.filter { $0.path.hasSuffix(suffix) } ?? []
    }
  }

  static let guides = files(ending: ".md", in: "docs")
  static let pages =
    guides + files(ending: ".md", in: "Sources")
    + ["README.md", "CONTRIBUTING.md", "CHANGELOG.md"].map { root.appending(path: $0) }

  static func lines(of file: URL) throws -> [String] {
    try String(contentsOf: file, encoding: .utf8).split(separator: "\n").map {
      $0.trimmingCharacters(in: .whitespaces)
    }.filter { !$0.isEmpty && !$0.hasPrefix("import ") }
  }

  @Test func everySampleStandsLineForLineInAFileThatTheTestsCompile() throws {
    let sources = try Self.files(ending: ".swift", in: "Tests", "Examples").map(Self.lines)
    var count = 0
    for page in Self.pages {
      for block in try Self.lines(of: page).split(separator: "```swift").dropFirst() {
        let sample = block.prefix { $0 != "```" }
        let isCompiled = sources.contains {
          $0.contains(sample.first ?? "") && $0.firstRange(of: sample) != nil
        }
        #expect(isCompiled, "\(page.lastPathComponent): \(sample.first ?? "")")
        count += 1
      }
    }
    #expect(count > 30)
  }

  @Test func everyLinkLeadsToAFileAndToItsHeading() throws {
    for page in Self.pages {
      for link in try String(contentsOf: page, encoding: .utf8).matches(of: /\]\(([^):#]*)(?:#([^)]+))?\)/) {
        let target = link.1.isEmpty ? page : page.deletingLastPathComponent().appending(path: link.1)
        let place: Comment = "\(page.lastPathComponent): \(link.0)"
        #expect(FileManager.default.fileExists(atPath: target.path), place)
        guard let fragment = link.2 else { continue }
        let headings = try Self.lines(of: target).filter { $0.hasPrefix("#") }.map { heading in
          heading.lowercased().filter { $0.isLetter || $0.isNumber || $0 == " " || $0 == "-" }
            .split(separator: " ").joined(separator: "-")
        }
        #expect(headings.contains(String(fragment)), place)
      }
    }
  }

  @Test func theGuidesStayShortAndTheReadmeListsThemAll() throws {
    let texts = try Self.guides.map { try String(contentsOf: $0, encoding: .utf8) }
    #expect(texts.count <= 26)
    #expect(texts.joined().split(whereSeparator: \.isWhitespace).count <= 22_000)
    let readme = try String(contentsOf: Self.root.appending(path: "README.md"), encoding: .utf8)
    #expect(Self.guides.map(\.lastPathComponent).filter { !readme.contains("(docs/\($0)") } == [])
  }
}
