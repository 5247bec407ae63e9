#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

@preconcurrency @MainActor
final class ScrollerTests: ListTestCase {
  private var wrapper: AnyObject?

  /// Puts a widget that holds the list between it and the scrolled window.
  private func wrapList(in make: (ListWidget) -> some WidgetBacked & AnyObject) {
    gtk_scrolled_window_set_child(subject.scroller.widget.opaque, nil)
    let wrapper = make(list)
    self.wrapper = wrapper
    gtk_scrolled_window_set_child(subject.scroller.widget.opaque, wrapper.widget)
    subject.settle()
  }

  func testInsideAClampTheListSeesAWholeTouchpadPull() {
    list.onRefresh = {}
    wrapList(in: Clamp.init)
    show(50)
    Desktop.move(100, 100)
    for distance in [-10.0, -10, -10, -10, 0] { made.slideTouchpad(y: distance) }
    XCTAssertTrue(list.isRefreshing)
  }

  func testInsideAClampTheListSeesATouchEnd() {
    wrapList(in: Clamp.init)
    show(50)
    made.dragFinger(from: (100, 300), to: (100, 140))
    XCTAssertTrue(list.host.viewport.isDragging)
    made.liftAtRest(100, 140)
    XCTAssertFalse(list.host.viewport.isDragging)
  }

  func testAScrolledWindowThatScrollsAPageIsNotTakenForTheListsOwn() {
    XCTAssertEqual(Scroller(of: list.host.canvas)?.widget, subject.scroller.widget)
    wrapList { BoxWidget(.vertical, [$0]) }
    XCTAssertNil(Scroller(of: list.host.canvas))
  }
}

/// A scrollable widget that hands its adjustments on to its child, as `AdwClampScrollable` does.
private final class Clamp: CustomWidget, WidgetBacked {
  private static let type: GType = {
    let type = register("TestClamp") { newClass, _ in
      CustomWidget.prepare(newClass, cssName: "clamp")
      guard let objectClass = newClass?.assumingMemoryBound(to: GObjectClass.self) else { return }
      objectClass.pointee.set_property = { object, _, value, property in
        guard let child = gtk_widget_get_first_child(object?.cast()) else { return }
        g_object_set_property(child.cast(), g_param_spec_get_name(property), value)
      }
      objectClass.pointee.get_property = { object, _, value, property in
        guard let child = gtk_widget_get_first_child(object?.cast()) else { return }
        g_object_get_property(child.cast(), g_param_spec_get_name(property), value)
      }
      for (index, name) in ["hadjustment", "vadjustment", "hscroll-policy", "vscroll-policy"].enumerated() {
        g_object_class_override_property(objectClass, guint(index + 1), name)
      }
    }
    var interface = GInterfaceInfo()
    g_type_add_interface_static(type, gtk_scrollable_get_type(), &interface)
    return type
  }()

  private let child: ListWidget

  init(_ child: ListWidget) {
    self.child = child
    super.init(type: Self.type, role: GTK_ACCESSIBLE_ROLE_GROUP)
    gtk_widget_set_parent(child.widget, widget)
  }

  override func allocate(width: Int32, height: Int32) {
    child.widget.allocate(in: ListRect(x: 0, y: 0, width: Double(width), height: Double(height)))
  }

  override func draw(into snapshot: OpaquePointer?) {
    gtk_widget_snapshot_child(widget, child.widget, snapshot)
  }
}
#endif
