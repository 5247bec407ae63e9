#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

private final class BarCell: LabelWidget, ListCell {
  static func make() -> BarCell { BarCell() }
  func configure(with id: Int) { text = id == 0 ? "████" : nil }
}

@preconcurrency @MainActor
final class MotionTests: ListTestCase {
  private func show(_ ids: [Int]) {
    list.show { ListSection("s", items: ids, cell: BarCell.self).layout(.list(height: .fixed(50))) }
  }

  func testARowHidesTheOneThatItPassesOver() {
    list.selectionMode = .single
    for selection: Set<ItemKey> in [[], [ItemKey(1, in: "s")]] {
      show([1, 0])
      list.selection = selection
      subject.settle()
      XCTAssertGreaterThan(
        Rendering(list.widget).ink(in: ListRect(x: 0, y: 0, width: 100, height: 100)).width, 0)
      list.animation = ListAnimation(duration: 2, curve: .linear)
      show([0, 1])
      // The later row is on top. Half way, it covers all of the other's text.
      eventually(subject.rows.count == 2 && abs(subject.rows[0].frame.y - subject.rows[1].frame.y) < 14)
      XCTAssertEqual(Rendering(list.widget).ink(in: ListRect(x: 0, y: 0, width: 100, height: 100)).width, 0)
      list.animation = ListAnimation(duration: 0.1, curve: .linear)
      subject.settle()
    }
    XCTAssertFalse(subject.rows.contains { gtk_widget_has_css_class($0.widget.widget, "crossing") != 0 })
  }

  func testEitherOfTheDesktopsSettingsReducesMotion() {
    var settings: [(name: String, reducing: Int32)] = [("gtk-enable-animations", 0)]
    if gtk_get_minor_version() >= 22 { settings.append(("gtk-interface-reduced-motion", 1)) }
    for setting in settings {
      show([1, 0])
      subject.settle()
      listwright_set_int(list.widget.settings, setting.name, setting.reducing)
      defer { listwright_set_int(list.widget.settings, setting.name, 1 - setting.reducing) }
      var places = Set<Double>()
      show([0, 1])
      spin {
        places.formUnion(subject.rows.map(\.frame.y))
        return list.host.scheduler.isIdle
      }
      XCTAssertEqual(places, [0, 50], setting.name)
    }
  }
}
#endif
