#if GTK
import CListwrightGTK
import XCTest

@testable import ListwrightGTK

@preconcurrency @MainActor
final class DesktopTests: DisplayTestCase {
  /// Without this, a run that fell back on the system's GTK or on X11 would pass for one that had not.
  func testTheVersionAndTheDisplaySystemAreThoseAskedFor() {
    let environment = ProcessInfo.processInfo.environment
    let version = "\(gtk_get_major_version()).\(gtk_get_minor_version())"
    let display = String(cString: g_type_name_from_instance(gdk_display_get_default().cast()))
    print("This is GTK \(version).\(gtk_get_micro_version()) on a \(display).")
    XCTAssertEqual(display, environment["GDK_BACKEND"] == "wayland" ? "GdkWaylandDisplay" : "GdkX11Display")
    if let wanted = environment["LISTWRIGHT_GTK_VERSION"] {
      XCTAssertEqual([version, "\(GTK_MAJOR_VERSION).\(GTK_MINOR_VERSION)"], [wanted, wanted])
    }
  }
}
#endif
