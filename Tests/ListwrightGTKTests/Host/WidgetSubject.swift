#if GTK
import CListwrightGTK
import HostContract
import XCTest

@testable import ListwrightGTK

/// A list in a real window, which the contract and this target's own tests work through GTK.
@MainActor
final class WidgetSubject: ContractSubject {
  static let title = "List under test"

  let widget = ListWidget()
  let scroller: ScrolledWidget
  let content: BoxWidget
  let window: WindowWidget

  init(width: Double, height: Double) {
    Desktop.move(1_200, 1_000)
    widget.register(BlockWidgetCell.self)
    scroller = ScrolledWidget(widget)
    content = BoxWidget(.vertical, [scroller])
    window = WindowWidget(Self.title, width: 700, height: 600, content: content)
    gtk_widget_set_halign(content.widget, GTK_ALIGN_START)
    gtk_widget_set_valign(content.widget, GTK_ALIGN_START)
    window.present()
    resize(width: width, height: height)
    Desktop.deliverInput()
  }

  var list: any HostedList { widget }
  var adjustment: UnsafeMutablePointer<GtkAdjustment> {
    gtk_scrolled_window_get_vadjustment(scroller.widget.opaque)
  }
  var offset: Double { gtk_adjustment_get_value(adjustment) - gtk_adjustment_get_lower(adjustment) }
  var contentLength: Double { gtk_adjustment_get_upper(adjustment) - gtk_adjustment_get_lower(adjustment) }

  /// It reads GTK's own tree and allocations, not what the host believes.
  var drawn: [(cell: any BlockCell, frame: ListRect)] {
    rows.compactMap { row in (row.widget.cell as? BlockWidgetCell).map { ($0, row.frame) } }
  }

  var rows: [(widget: RowWidget, frame: ListRect)] {
    widget.widget.children.compactMap { child in
      guard let row = CustomWidget.owner(of: child) as? RowWidget, gtk_widget_get_mapped(child) != 0,
        let frame = child.frame(in: widget.widget)
      else { return nil }
      let isWithin =
        frame.maxY > 0 && frame.y < Double(gtk_widget_get_height(widget.widget))
        && frame.maxX > 0 && frame.x < Double(gtk_widget_get_width(widget.widget))
      return isWithin ? (row, frame) : nil
    }
  }

  var texts: [String] { drawn.compactMap { $0.cell.record.block?.text } }

  func frame(_ id: String) -> ListRect? { drawn.first { $0.cell.record.block?.id == id }?.frame }

  /// The ids of the rows whose state passes a test.
  func ids(_ test: (CellState) -> Bool) -> [String] {
    drawn.filter { $0.cell.record.state.map(test) == true }.compactMap { $0.cell.record.block?.id }
  }

  func settle() {
    let isAtRest = spin {
      guard widget.host.scheduler.isIdle else { return false }
      // GTK may still owe the window a layout, which can ask for another pass.
      waitForFrame(of: window.widget)
      return widget.host.scheduler.isIdle
    }
    XCTAssertTrue(isAtRest, "The list never rests.")
  }

  func scroll(by distance: Double) {
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + distance)
  }

  func resize(width: Double, height: Double) {
    gtk_widget_set_size_request(scroller.widget, Int32(width), Int32(height))
    expect(widget.host.canvas.size, becomes: ListSize(width: width, height: height))
    settle()
  }

  func setOnScreen(_ isOnScreen: Bool) { scroller.isVisible = isOnScreen }

  func tap(at point: ListPoint) { Desktop.click(Int(point.x), Int(point.y)) }
}

/// A widget that measures as its record says, and has a label for screen readers to find.
final class BlockWidgetCell: CustomWidget, WidgetBacked, BlockCell {
  private static let type = register("TestBlock") { newClass, _ in
    CustomWidget.prepare(newClass, cssName: "block")
  }

  let record = BlockRecord()
  private let label = LabelWidget()

  static func make() -> BlockWidgetCell {
    let cell = BlockWidgetCell(type: type, role: GTK_ACCESSIBLE_ROLE_GROUP)
    gtk_widget_set_parent(cell.label.widget, cell.widget)
    return cell
  }

  func recordDidChange() {
    label.text = record.block?.text
    gtk_widget_queue_resize(widget)
  }

  override func naturalSize(along orientation: GtkOrientation, for size: Int32) -> Int32 {
    orientation == GTK_ORIENTATION_VERTICAL ? Int32(record.block?.height(forWidth: Double(size)) ?? 0) : 100
  }

  override func allocate(width: Int32, height: Int32) {
    label.widget.allocate(in: ListRect(x: 0, y: 0, width: Double(width), height: Double(height)))
  }

  override func draw(into snapshot: OpaquePointer?) {
    gtk_widget_snapshot_child(widget, label.widget, snapshot)
  }
}
#endif
