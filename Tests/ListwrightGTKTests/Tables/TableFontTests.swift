#if GTK
import CListwrightGTK
import XCTest

@testable import ListwrightGTK

/// A table's text is drawn as a plain label of GTK's draws it, whatever the font.
@preconcurrency @MainActor
final class TableFontTests: FormTestCase {
  private lazy var table = TableState<Note>()
  private lazy var usualResolution = listwright_get_int(list.widget.settings, "gtk-xft-dpi")

  override nonisolated func tearDown() {
    nonisolated(unsafe) let test = self
    MainActor.assumeIsolated {
      listwright_set_int(test.list.widget.settings, "gtk-xft-dpi", test.usualResolution)
    }
    super.tearDown()
  }

  private func setTextSize(percent: Int32) {
    _ = usualResolution
    listwright_set_int(list.widget.settings, "gtk-xft-dpi", 96 * 1_024 * percent / 100)
  }

  private func showTable(_ texts: [String] = ["Typography"], rowHeight: ItemHeight? = nil) {
    subject.resize(width: 600, height: 400)
    list.observe(animated: false) { [table] in
      ListTable(
        "t", items: (0..<100).map { Note(id: $0, text: texts[$0 % texts.count]) }, state: table,
        rowHeight: rowHeight
      ) {
        ListColumn("Typing", \.text).width(110)
        ListColumn("Jumpy", \.text).fitted()
      }
    }
    expect(gtk_accessible_get_accessible_role(list.widget.opaque), becomes: GTK_ACCESSIBLE_ROLE_TABLE)
    subject.settle()
  }

  private func frame(of widget: WidgetPointer) -> ListRect { widget.frame(in: subject.window.widget)! }

  /// The size of the ink in each cell that shows whole.
  private var inks: [[Double]] {
    let (picture, top) = (Rendering(subject.window.widget), subject.rows[0].frame.maxY)
    return subject.rows.filter { $0.frame.y >= top && $0.frame.maxY <= 400 }.flatMap { row in
      descendants(of: row.widget.widget, gtk_widget_get_type()).filter {
        CustomWidget.owner(of: $0) is ColumnTextCell
      }
    }
    .map { picture.ink(in: frame(of: $0)) }.map { [$0.width, $0.height] }
  }

  private func assertNothingIsCutOff(line: UInt = #line) {
    let label = LabelWidget("Typography")
    subject.content.append(label)
    defer { subject.content.remove(label) }
    Desktop.deliverInput()
    subject.settle()
    let whole = Rendering(subject.window.widget).ink(in: frame(of: label.widget))
    XCTAssertGreaterThan(inks.count, 5, line: line)
    for ink in inks {
      // The two are drawn in slightly different greys.
      XCTAssertEqual(ink[0], whole.width, accuracy: 1, line: line)
      XCTAssertEqual(ink[1], whole.height, accuracy: 1, line: line)
    }
    let header = subject.rows[0]
    for title in descendants(of: header.widget.widget, gtk_label_get_type()) {
      XCTAssertEqual(pango_layout_is_ellipsized(gtk_label_get_layout(title.opaque)), 0, line: line)
      XCTAssertLessThanOrEqual(frame(of: title).maxY, header.frame.maxY, line: line)
    }
  }

  func testATableThatStartsWithTextAtTwiceItsSize() {
    setTextSize(percent: 200)
    for height: ItemHeight? in [nil, 24, .estimated(30)] {
      showTable(rowHeight: height)
      assertNothingIsCutOff()
    }
  }

  func testATableFollowsTheTextSizeUpAndDown() {
    for height: ItemHeight? in [nil, 60, .estimated(30)] {
      showTable(rowHeight: height)
      let before = (subject.rows.map(\.frame), inks)
      setTextSize(percent: 200)
      assertNothingIsCutOff()
      subject.scroll(by: 150)
      assertNothingIsCutOff()
      setTextSize(percent: 100)
      assertNothingIsCutOff()
      subject.scroll(by: -1_000)
      subject.settle()
      XCTAssertEqual(subject.rows.map(\.frame), before.0)
      XCTAssertEqual(inks, before.1)
    }
  }

  func testATableFollowsTheFont() {
    showTable()
    for font in ["Sans 20", "DejaVu Serif 16", "Sans 10"] {
      listwright_set_string(list.widget.settings, "gtk-font-name", font)
      assertNothingIsCutOff()
    }
  }

  func testEveryKindOfLineBreakIsDrawnAsALineFeedIs() {
    listwright_set_string(list.widget.settings, "gtk-font-name", "DejaVu Sans 10")
    let texts = ["a\nb", "a\r\nb", "a\rb", "a\u{85}b", "a\u{2029}b"]
    showTable(texts)
    XCTAssertEqual(Set(inks).count, 1)
    let labels = texts.map { LabelWidget($0) }
    for label in labels {
      label.isSingleLine = true
      subject.content.append(label)
    }
    Desktop.deliverInput()
    let picture = Rendering(subject.window.widget)
    XCTAssertEqual(Set(labels.map { picture.crop(frame(of: $0.widget)) }).count, 1)
    XCTAssertEqual(labels.map(\.text), texts)
  }
}
#endif
