import Foundation
import ListwrightTesting
import Testing

/// Restores the files in `Released`, which the release at commit a79ce63 wrote. They are never to be changed.
@MainActor
struct ReleasedPositionTests {
  /// A list as it was when a file was saved from it, and what then showed.
  struct Saved: Sendable, CustomTestStringConvertible {
    let testDescription: String
    let fill: @MainActor @Sendable (HeadlessList) -> Void
    /// The reader's way to the position. The release wrote the file after it.
    let scroll: @MainActor @Sendable (HeadlessList) -> Void
    let probe: @MainActor @Sendable (HeadlessList) -> [Double?]
    let shown: [Double]
  }

  nonisolated static let all: [Saved] = [
    Saved(
      testDescription: "start", fill: { $0.show(messages(0..<100)) }, scroll: { _ in },
      probe: { [$0.y("m0")] }, shown: [0]),
    Saved(
      testDescription: "mid-row",
      fill: { $0.show((0..<500).map { Message("m\($0)", height: Double(30 + $0 % 7 * 20)) }) },
      scroll: {
        $0.scroll(to: "m300", in: "s", at: .start)
        $0.scroll(by: 17)
      }, probe: { [$0.y("m300"), $0.y("m301")] }, shown: [-17, 133]),
    Saved(
      testDescription: "chat-end",
      fill: {
        $0.gravity = .end
        $0.show(messages(0..<100))
      }, scroll: { _ in }, probe: { [$0.y("m99")] }, shown: [450]),
    Saved(
      testDescription: "empty-section",
      fill: { list in
        list.measure(Title.self) { _, _ in 400 }
        list.show {
          for id in 0..<9 { ListSection(id, items: [Message]()).header(Title("Part \(id)")) }
        }
      }, scroll: { for _ in 0..<10 { $0.scroll(by: 130) } },
      probe: { [$0.frame(showing: Title("Part 3"))?.y] }, shown: [-100]),
    Saved(
      testDescription: "carousels",
      fill: { list in
        list.show {
          for id in ["top", "next"] {
            ListSection(id, items: 0..<30).layout(.carousel(width: .absolute(100), height: .fixed(80)))
          }
          ListSection("s", items: messages(0..<100))
        }
      },
      scroll: {
        $0.pan(from: point(300, 40), by: -250)
        $0.pan(from: point(300, 120), by: -1_020)
        $0.scroll(by: 30)
      }, probe: { [$0.carouselOffset(in: "top"), $0.carouselOffset(in: "next"), $0.y("m0")] },
      shown: [250, 1_020, 130]),
    Saved(
      testDescription: "insets-and-odd-ids",
      fill: { list in
        list.safeAreaInsets = ListInsets(top: 44, bottom: 34)
        list.show { ListSection("ä/\"ש\"", items: (0..<100).map { Message("🌲\n\($0)") }) }
      }, scroll: { $0.scroll(to: "🌲\n40", in: "ä/\"ש\"", at: .start) },
      probe: { [$0.y("🌲\n40", in: "ä/\"ש\"")] }, shown: [44]),
    Saved(
      testDescription: "horizontal-right-to-left",
      fill: { list in
        (list.axis, list.layoutDirection) = (.horizontal, .rightToLeft)
        list.show { ListSection("s", items: 0..<1_000).layout(.grid(columns: 2, height: .fixed(120))) }
      },
      scroll: {
        $0.scroll(to: 600, in: "s", at: .start)
        $0.scroll(by: 20)
      }, probe: { [$0.frame(of: 600, in: "s")?.x] }, shown: [275]),
  ]

  static let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
    .appendingPathComponent("Released")

  func position(_ saved: Saved) throws -> ListPosition {
    let file = Self.folder.appendingPathComponent("\(saved.testDescription).json")
    return try JSONDecoder().decode(ListPosition.self, from: Data(contentsOf: file))
  }

  @Test(arguments: all) func itRestoresIntoAListThatIsScrolledElsewhere(saved: Saved) throws {
    let list = HeadlessList.sample()
    saved.fill(list)
    list.scroll(by: list.gravity == .end ? -2_500 : 2_500)
    #expect(saved.probe(list) != saved.shown)
    list.restore(try position(saved))
    #expect(saved.probe(list) == saved.shown)
  }

  @Test(arguments: all) func itRestoresAtLaunchBeforeTheItemsHaveCome(saved: Saved) throws {
    let list = HeadlessList.sample()
    list.restore(try position(saved))
    saved.fill(list)
    #expect(saved.probe(list) == saved.shown)
  }

  @Test(arguments: all) func itMeansWhatTheSameScrollingShowsToday(saved: Saved) {
    let list = HeadlessList.sample()
    saved.fill(list)
    saved.scroll(list)
    #expect(saved.probe(list) == saved.shown)
  }

  @Test(arguments: all) func itIsWrittenAgainInTheLatestFormatAndStillRestores(saved: Saved) throws {
    let data = try JSONEncoder().encode(position(saved))
    let text = String(decoding: data, as: UTF8.self)
    #expect(text.contains(#""version":2"#))
    #expect(text.matches(of: try Regex(#""(item|section)":"(?![0-9a-f]{16}")"#)).isEmpty)
    let list = HeadlessList.sample()
    list.restore(try JSONDecoder().decode(ListPosition.self, from: data))
    saved.fill(list)
    #expect(saved.probe(list) == saved.shown)
  }

  @Test func everyFileIsTested() throws {
    let files = try FileManager.default.contentsOfDirectory(atPath: Self.folder.path)
    #expect(Set(files) == Set(Self.all.map { "\($0.testDescription).json" }))
  }
}
