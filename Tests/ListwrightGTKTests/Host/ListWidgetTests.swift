#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

final class WrappingCell: LabelWidget, ListCell {
  static func make() -> WrappingCell { WrappingCell(wraps: true) }

  func configure(with text: String) { self.text = text }
}

@preconcurrency @MainActor
final class ListWidgetTests: ListTestCase {
  private let words = String(repeating: "several words ", count: 12)

  private var heights: [Double] {
    subject.settle()
    return subject.rows.map(\.frame.height)
  }

  func testTextWrapsAgainInTheFrameInWhichTheWindowIsResized() {
    list.show { ListSection("s", items: [words, "short"], cell: WrappingCell.self) }
    let narrow = heights
    gtk_widget_set_halign(subject.content.widget, GTK_ALIGN_FILL)
    var lags: Set<Double> = []
    let painted = Signal(gtk_widget_get_frame_clock(list.widget), "after-paint") { [unowned self] in
      lags.insert(Double(gtk_widget_get_width(list.widget)) - (subject.rows.first?.frame.width ?? 0))
    }
    for width in [500, 900] {
      Desktop.xdotool(
        "search", "--onlyvisible", "--name", WidgetSubject.title, "windowsize", "\(width)", "500")
      expect(subject.rows.first?.frame.width, becomes: Double(width))
    }
    withExtendedLifetime(painted) { XCTAssertEqual(lags, [0]) }
    XCTAssertLessThan(heights[0], narrow[0])
    XCTAssertEqual(heights[1], narrow[1])
  }

  func testARowFollowsItsWidgetsSizeWithoutBeingTold() {
    var label: LabelWidget?
    list.show {
      ListSection("s", items: ["a"], cell: WrappingCell.self).configure { cell, _ in label = cell }
    }
    let line = heights[0]
    label?.text = "a\nb\nc"
    eventually(heights[0] > line * 2)
  }

  func testACellThatNeedsMoreRoomThanItGetsIsClippedWithoutAWarning() {
    list.show {
      ListSection("s", items: ["a", "b"], cell: ControlCell.self).layout(
        .grid(columns: 30, height: .fixed(3)))
    }
    XCTAssertEqual(heights, [3, 3])
    XCTAssertEqual(subject.rows.map(\.widget.isClipped), [true, true])
  }

  func testOnlyViewsThatPinAreMarkedToBeOpaque() {
    show(1) { $0.header(Block("header")).footer(Block("footer"), pinned: true) }
    XCTAssertEqual(subject.rows.map { gtk_widget_has_css_class($0.widget.widget, "pinned") }, [0, 0, 1])
  }

  func testRightToLeftMirrorsTheLayout() {
    show(3) { $0.layout(.grid(columns: 3)) }
    gtk_widget_set_direction(list.widget, GTK_TEXT_DIR_RTL)
    expect(subject.drawn.map(\.frame.x), becomes: [200, 100, 0])
    XCTAssertEqual(
      subject.rows.map { gtk_widget_get_direction($0.widget.cell.widget) }.first, GTK_TEXT_DIR_RTL)
  }

  func testAnUpdateIsDrawnStepByStepUnlessAnimationsAreOff() {
    var places: Set<Double> = []
    show(3)
    let painted = Signal(gtk_widget_get_frame_clock(list.widget), "after-paint") { [unowned self] in
      if let y = subject.frame("0")?.y { places.insert(y) }
    }
    // It is slow enough that a busy machine still draws some of its steps.
    list.animation = ListAnimation(duration: 4, curve: .linear)
    list.show { ListSection("s", items: Block.numbered([2, 1, 0])) }
    subject.settle()
    XCTAssertGreaterThan(places.filter { $0 > 0 && $0 < 100 }.count, 2)

    listwright_set_boolean(list.widget.settings, "gtk-enable-animations", 0)
    defer { listwright_set_boolean(list.widget.settings, "gtk-enable-animations", 1) }
    places = []
    list.show { ListSection("s", items: Block.numbered(0..<3)) }
    subject.settle()
    withExtendedLifetime(painted) { XCTAssertEqual(places, [0]) }
  }

  func testContentWithNoCellAndACellThatIsNoWidgetShowAsTextWithADiagnostic() {
    final class Plain: ListCell {
      static func make() -> Plain { Plain() }
      func configure(with content: Int) {}
    }
    list.onDiagnostic = { [unowned self] in events.append($0.description) }
    list.show {
      ListSection("a", items: ["<i>text</i>"])
      ListSection("b", items: [7], cell: Plain.self)
    }
    subject.settle()
    XCTAssertEqual(subject.rows.map { ($0.widget.cell as? LabelWidget)?.text }, ["<i>text</i>", "7"])
    XCTAssertEqual(events.count, 2)
  }

  func testAListAtRestDrawsNoFrames() {
    show(20)
    var lastFrame = g_get_monotonic_time()
    let painted = Signal(gtk_widget_get_frame_clock(list.widget), "after-paint") {
      lastFrame = g_get_monotonic_time()
    }
    // The scrollbar fades first. A list that went on asking for frames would never leave such a gap.
    withExtendedLifetime(painted) { eventually(g_get_monotonic_time() - lastFrame > 500_000) }
  }

  func testAListKeepsItsPlaceInAnotherScrolledWindow() {
    show(100)
    subject.scroll(by: 1_000)
    subject.settle()
    let top = subject.texts.first
    gtk_scrolled_window_set_child(subject.scroller.widget.opaque, nil)
    let window = WindowWidget("Another", width: 300, height: 400, content: ScrolledWidget(list))
    window.present()
    expect(subject.texts.first, becomes: top)
    withExtendedLifetime(window) { subject.settle() }
    XCTAssertEqual(subject.texts.first, top)
  }
}
#endif
