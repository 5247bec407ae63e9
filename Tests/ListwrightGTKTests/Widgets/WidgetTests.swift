#if GTK
import CListwrightGTK
import ListwrightGTK
import XCTest

@preconcurrency @MainActor
final class WidgetTests: DisplayTestCase {
  func testALabelShowsMarkupAndNULAsText() {
    let label = LabelWidget("<b>a</b> & _b")
    XCTAssertEqual(label.text, "<b>a</b> & _b")
    label.text = "a\0b"
    XCTAssertEqual(label.text, "a\u{FFFD}b")
    label.text = nil
    XCTAssertNil(label.text)
  }

  func testSizesThatAreNotNumbersAreTakenAsTheLeast() {
    let box = BoxWidget(.vertical, spacing: .nan)
    let icon = IconWidget("folder", size: -.infinity)
    XCTAssertEqual(gtk_box_get_spacing(UnsafeMutablePointer(OpaquePointer(box.widget))), 0)
    XCTAssertEqual(gtk_image_get_pixel_size(OpaquePointer(icon.widget)), 1)
  }

  func testAWindowChangesItsContentFocusesItAndCloses() {
    let (label, search) = (LabelWidget("first"), SearchWidget("second"))
    let window = WindowWidget("Screens", content: label)
    window.present()
    window.content = search
    search.grabFocus()
    XCTAssertNil(gtk_widget_get_parent(label.widget))
    XCTAssertEqual(gtk_widget_get_focus_child(window.widget), search.widget)
    window.close()
    XCTAssertFalse(window.isVisible)
  }

  func testASignalStopsWithItsWrapper() {
    var changes = 0
    let label = LabelWidget()
    var wrapper: BaseWidget? = BaseWidget(label.widget)
    wrapper?.onSignal("notify::label") { changes += 1 }
    label.text = "one"
    wrapper = nil
    label.text = "two"
    XCTAssertEqual(changes, 1)
  }

  func testAButtonKeepsItsNameWhenAnIconTakesThePlaceOfItsTitle() {
    let button = ButtonWidget("Next")
    button.icon = "go-next-symbolic"
    let window = WindowWidget("Icon", content: button)
    window.present()
    withExtendedLifetime(window) {
      XCTAssertEqual(Accessible.all(in: "Icon").filter { $0.role == "push button" }.map(\.name), ["Next"])
    }
  }

  func testTheSearchFieldAndTheButtonReportRealInput() {
    var queries: [String] = []
    var clicks = 0
    let content = BoxWidget(
      .vertical, [SearchWidget("Find") { queries.append($0) }, ButtonWidget("Go") { clicks += 1 }])
    let window = WindowWidget("Widgets", width: 200, height: 200, content: content)
    window.present()
    eventually(gtk_widget_get_width(content.widget) > 0)
    Desktop.deliverInput()
    Desktop.click(100, 15)
    Desktop.type("ab")
    Desktop.key("Escape")
    Desktop.click(100, 50)
    expect(clicks, becomes: 1)
    XCTAssertEqual(queries, ["a", "ab", ""])
    XCTAssertEqual(Accessible.all(in: "Widgets").filter { $0.role == "push button" }.map(\.name), ["Go"])
  }
}
#endif
