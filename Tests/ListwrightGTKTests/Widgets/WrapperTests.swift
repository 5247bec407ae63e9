#if GTK
import CListwrightGTK
import Foundation
import ListwrightGTK
import XCTest

@preconcurrency @MainActor
final class WrapperTests: DisplayTestCase {
  func testAPictureShowsAnImageAndRefusesOtherData() throws {
    let picture = PictureWidget()
    let image = try Data(
      contentsOf: URL(fileURLWithPath: #filePath + "/../../../../docs/images/store.png").standardized)
    XCTAssertTrue(picture.show(image))
    XCTAssertNotNil(gtk_picture_get_paintable(OpaquePointer(picture.widget)))
    for data in [Data("no image".utf8), Data(), nil] { XCTAssertFalse(picture.show(data)) }
    XCTAssertNil(gtk_picture_get_paintable(OpaquePointer(picture.widget)))
  }

  func testABoxLetsGoOfAChildThatIsRemoved() {
    var child: LabelWidget? = LabelWidget()
    weak let watched = child
    let box = BoxWidget(.vertical, child.map { [$0] } ?? [])
    box.remove(LabelWidget())
    XCTAssertNotNil(gtk_widget_get_first_child(box.widget))
    child.take().map(box.remove)
    XCTAssertNil(gtk_widget_get_first_child(box.widget))
    XCTAssertNil(watched)
  }

  func testAFieldInASplitPaneReportsItsText() {
    var events: [String] = []
    let field = FieldWidget("Message") { events.append("sent \($0)") }
    field.onChange = { events.append($0) }
    let window = WindowWidget(
      "Split", width: 500, height: 100,
      content: SplitWidget(.horizontal, field, LabelWidget("x"), position: 220))
    window.present()
    eventually(gtk_widget_get_width(field.widget) > 190)
    Desktop.click(100, 50)
    Desktop.key("h", "i", "Return")
    expect(events, becomes: ["h", "hi", "sent hi"])
    XCTAssertLessThanOrEqual(gtk_widget_get_width(field.widget), 220)
    window.close()
  }
}
#endif
