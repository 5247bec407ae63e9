#if GTK
import CListwrightGTK
import XCTest

@testable import ListwrightGTK

final class TrimTests: ListTestCase {
  private func show(_ change: (ListSection<String, Never>) -> ListSection<String, Never>) -> Rendering {
    list.show(animated: false) {
      change(ListSection("s", items: ["a", "b", "c"]).layout(.list(height: .fixed(50))))
    }
    subject.settle()
    return Rendering(list.widget)
  }

  func testEachRowHasItsOwnLine() {
    let picture = show { $0.separator { ["a": .hidden, "b": .inset(leading: 56, trailing: 20)][$0] } }
    let lines = [49, 99, 149].map { y in (0..<300).filter { picture[$0, y] != picture[$0, 300] } }
    XCTAssertEqual(lines, [[], Array(56..<280), Array(0..<300)])
    XCTAssertEqual(picture[100, 99], picture[100, 149])
  }

  func testEachRowHasItsOwnBackgroundOverWhichASelectionShows() {
    list.selectionMode = .single
    var picture = show { $0.rowBackground { ["a": .rgb(0x203040), "b": .destructive][$0] } }
    let (plain, tint) = (picture[200, 300], picture[200, 75])
    XCTAssertEqual([picture[200, 25], picture[200, 125]], [0xFF20_3040, plain])
    XCTAssertGreaterThan(tint >> 16 & 0xFF, (tint & 0xFF) + 16)
    XCTAssertTrue(
      picture.crop(ListRect(x: 0, y: 0, width: 100, height: 50)).joined().contains { $0 & 0xFF > 0xC0 },
      "The text is light.")
    list.selection = [ItemKey("a", in: "s")]
    subject.settle()
    XCTAssertNotEqual(Rendering(list.widget)[200, 25], 0xFF20_3040)
    list.selection = []
    picture = show { $0 }
    XCTAssertEqual([picture[200, 25], picture[200, 75]], [plain, plain])
  }
}
#endif
