#if GTK
import CListwrightGTK
import Foundation
import XCTest

@testable import ListwrightGTK

@preconcurrency @MainActor
final class WrapperTests: DisplayTestCase {
  func testAPictureShowsAnImageAndRefusesOtherData() throws {
    let picture = PictureWidget(width: 32, height: 20)
    let inner = OpaquePointer(gtk_widget_get_first_child(picture.widget))
    let image = try Data(
      contentsOf: URL(fileURLWithPath: #filePath + "/../../../../docs/images/store.png").standardized)
    XCTAssertTrue(picture.show(image))
    XCTAssertNotNil(gtk_picture_get_paintable(inner))
    var natural = GtkRequisition()
    gtk_widget_get_preferred_size(picture.widget, nil, &natural)
    XCTAssertEqual([natural.width, natural.height], [32, 20])
    for data in [Data("no image".utf8), Data(), nil] { XCTAssertFalse(picture.show(data)) }
    XCTAssertNil(gtk_picture_get_paintable(inner))
  }

  func testAPhotographIsTurnedAsItsOrientationSays() throws {
    let file = FileManager.default.temporaryDirectory.appendingPathComponent("\(UUID()).jpg")
    defer { try? FileManager.default.removeItem(at: file) }
    // The stored image is 32 by 16, and black in its left half.
    let stored = gdk_pixbuf_new(GDK_COLORSPACE_RGB, 0, 8, 32, 16)
    let half = gdk_pixbuf_new_subpixbuf(stored, 0, 0, 16, 16)
    gdk_pixbuf_fill(stored, .max)
    gdk_pixbuf_fill(half, 0xFF)
    XCTAssertNotEqual(gdk_pixbuf_savev(stored, file.path, "jpeg", nil, nil, nil), 0)
    for image in [half, stored] { g_object_unref(image?.object) }
    let plain = try Data(contentsOf: file)
    let picture = PictureWidget()
    for (orientation, size, isBlackFirst) in [
      (1, [32, 16], true), (3, [32, 16], false), (6, [16, 32], true), (8, [16, 32], false),
    ] {
      let entry: [UInt8] = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, UInt8(orientation), 0, 0]
      let exif = Array("Exif\0\0MM\0*".utf8) + [0, 0, 0, 8, 0, 1] + entry + [0, 0, 0, 0]
      var photograph = plain
      photograph.insert(contentsOf: [0xFF, 0xE1, 0, UInt8(exif.count + 2)] + exif, at: 2)
      try photograph.write(to: file)
      let icon = IconWidget()
      icon.listImage = .file(file.path)
      XCTAssertTrue(picture.show(photograph))
      for texture in [
        gtk_picture_get_paintable(gtk_widget_get_first_child(picture.widget).opaque),
        gtk_image_get_paintable(icon.widget.opaque),
      ] {
        var pixels = [UInt8](repeating: 0, count: 32 * 16 * 4)
        XCTAssertEqual([gdk_texture_get_width(texture), gdk_texture_get_height(texture)].map(Int.init), size)
        gdk_texture_download(texture, &pixels, gsize(gdk_texture_get_width(texture) * 4))
        XCTAssertEqual(pixels[1] < 0x80, isBlackFirst, "Orientation \(orientation)")
      }
    }
  }

  func testAGridSetsItsChildrenInRowsAndColumns() {
    let grid = GridWidget(
      spacing: 5,
      rows: [
        [PictureWidget(width: 30, height: 20), PictureWidget(width: 40, height: 10)],
        [PictureWidget(width: 10, height: 7)],
      ])
    var natural = GtkRequisition()
    gtk_widget_get_preferred_size(grid.widget, nil, &natural)
    XCTAssertEqual([natural.width, natural.height], [75, 32])
  }

  func testABoxLetsGoOfAChildThatIsRemoved() {
    var child: LabelWidget? = LabelWidget()
    weak var watched: LabelWidget?
    watched = child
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
    field.grabFocus()
    let window = WindowWidget(
      "Split", width: 500, height: 100,
      content: SplitWidget(.horizontal, ButtonWidget("First"), field, position: 220))
    window.present()
    eventually(gtk_widget_get_width(field.widget) > 190)
    Desktop.move(100, 50)
    eventually(
      gtk_window_is_active(window.widget.withMemoryRebound(to: GtkWindow.self, capacity: 1) { $0 }) != 0)
    Desktop.key("h", "i", "Return")
    expect(events, becomes: ["h", "hi", "sent hi"])
    XCTAssertLessThanOrEqual(gtk_widget_get_width(field.widget), 280)
    window.close()
  }
}
#endif
