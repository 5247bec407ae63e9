#if GTK
import CGdkEvents
import CListwrightGTK
import XCTest

@testable import ListwrightGTK

/// Sends a window the events of devices that Xvfb lacks: a touch screen, a touchpad and a fine wheel.
///
/// They enter GTK where the display's own do, and are handled before the call returns. Their clock moves on by
/// 10 ms with each, so the speed of a gesture does not depend on how busy the machine is.
@MainActor
final class MadeEvents {
  private let pointer: OpaquePointer = gdk_seat_get_pointer(
    gdk_display_get_default_seat(gdk_display_get_default()))
  private let surface: OpaquePointer
  private var time: UInt32 = UInt32(truncatingIfNeeded: g_get_monotonic_time() / 1_000)

  init(window: WindowWidget) { surface = gtk_native_get_surface(window.widget.opaque) }

  /// Puts a finger down and moves it in steps. It stays down.
  func dragFinger(from start: (x: Int, y: Int), to end: (x: Int, y: Int)) {
    touch(GDK_TOUCH_BEGIN, start.x, start.y)
    for step in 1...8 {
      touch(GDK_TOUCH_UPDATE, start.x + (end.x - start.x) * step / 8, start.y + (end.y - start.y) * step / 8)
    }
  }

  /// Lifts a finger that has come to rest, so that nothing is flung.
  func liftAtRest(_ x: Int, _ y: Int) {
    time &+= 1_000
    touch(GDK_TOUCH_UPDATE, x, y)
    touch(GDK_TOUCH_END, x, y)
  }

  func touch(_ type: GdkEventType, _ x: Int, _ y: Int, finger: Int = 1) {
    let event = make(gdk_touch_event_get_type(), type)
    let fields: UnsafeMutablePointer<TouchEventFields> = event.cast()
    fields.pointee.sequence = UnsafeMutableRawPointer(bitPattern: finger)
    XCTAssertEqual(Int(bitPattern: gdk_event_get_event_sequence(event)), finger)
    let source = gdk_device_get_source(pointer)
    setPointerSource(GDK_SOURCE_TOUCHSCREEN)
    send(event, x, y)
    setPointerSource(source)
  }

  /// The motion that GTK makes up after a layout, for a pointer that lies still with no button held. It has no time.
  func repeatPointerPosition(_ x: Int, _ y: Int) {
    let event = make(gdk_motion_event_get_type(), GDK_MOTION_NOTIFY)
    let fields: UnsafeMutablePointer<EventFields> = event.cast()
    fields.pointee.time = 0
    send(event, x, y)
  }

  /// Turns a wheel by some notches, or a part of one, where the real pointer is.
  func turnWheel(x: Double = 0, y: Double = 0, direction: GdkScrollDirection) {
    scroll(x, y, direction: direction, unit: GDK_SCROLL_UNIT_WHEEL)
  }

  /// Moves two fingers on a touchpad, or lifts them if the distance is zero.
  func slideTouchpad(x: Double = 0, y: Double = 0) {
    scroll(x, y, direction: GDK_SCROLL_SMOOTH, unit: GDK_SCROLL_UNIT_SURFACE)
  }

  private func scroll(_ x: Double, _ y: Double, direction: GdkScrollDirection, unit: GdkScrollUnit) {
    let event = make(gdk_scroll_event_get_type(), GDK_SCROLL)
    let fields: UnsafeMutablePointer<ScrollEventFields> = event.cast()
    let isStop = gboolean(x == 0 && y == 0)
    (fields.pointee.delta_x, fields.pointee.delta_y, fields.pointee.is_stop) = (x, y, isStop)
    (fields.pointee.direction, fields.pointee.unit) = (direction.rawValue, unit.rawValue)
    var delta = ListPoint.zero
    gdk_scroll_event_get_deltas(event, &delta.x, &delta.y)
    XCTAssertEqual(delta, ListPoint(x: x, y: y))
    XCTAssertEqual(gdk_scroll_event_get_direction(event), direction)
    XCTAssertEqual(gdk_scroll_event_get_unit(event), unit)
    XCTAssertEqual(gdk_scroll_event_is_stop(event), isStop)
    send(event)
  }

  private func make(_ class: GType, _ type: GdkEventType) -> OpaquePointer {
    let event = g_type_create_instance(`class`).opaque
    let fields: UnsafeMutablePointer<EventFields> = event.cast()
    time &+= 10
    (fields.pointee.type, fields.pointee.time) = (type.rawValue, time)
    (fields.pointee.surface, fields.pointee.device) = (
      g_object_ref(surface.object), g_object_ref(pointer.object)
    )
    XCTAssertEqual(gdk_event_get_event_type(event), type)
    XCTAssertEqual(gdk_event_get_time(event), time)
    XCTAssertEqual([gdk_event_get_surface(event), gdk_event_get_device(event)], [surface, pointer])
    return event
  }

  private func send(_ event: OpaquePointer, _ x: Int, _ y: Int) {
    let fields: UnsafeMutablePointer<TouchEventFields> = event.cast()
    (fields.pointee.x, fields.pointee.y) = (Double(x), Double(y))
    var point = ListPoint.zero
    gdk_event_get_position(event, &point.x, &point.y)
    XCTAssertEqual(point, ListPoint(x: Double(x), y: Double(y)))
    send(event)
  }

  private func send(_ event: OpaquePointer) {
    var (arguments, result) = ([GValue(), GValue()], GValue())
    g_value_init_from_instance(&arguments[0], surface.object)
    g_value_set_pointer(g_value_init(&arguments[1], g_type_from_name("gpointer")), event.object)
    g_value_init(&result, g_type_from_name("gboolean"))
    g_signal_emitv(arguments, g_signal_lookup("event", gdk_surface_get_type()), 0, &result)
    g_value_unset(&arguments[0])
    gdk_event_unref(event)
  }

  /// GTK asks the display server about an event's device, so a finger has to borrow a real one. Its kind is a
  /// property that only its class may set once it has been made.
  private func setPointerSource(_ source: GdkInputSource) {
    let deviceClass = g_type_class_peek(gdk_device_get_type()).assumingMemoryBound(to: GObjectClass.self)
    guard let property = g_object_class_find_property(deviceClass, "source") else {
      return XCTFail("A device has no source.")
    }
    var value = GValue()
    g_value_set_enum(g_value_init(&value, gdk_input_source_get_type()), gint(source.rawValue))
    deviceClass.pointee.set_property(pointer.cast(), property.pointee.param_id, &value, property)
    XCTAssertEqual(gdk_device_get_source(pointer), source)
  }
}
#endif
