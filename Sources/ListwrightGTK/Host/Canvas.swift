#if GTK
import CListwrightGTK
import Listwright

/// A list's own widget. It lays out and draws the rows of the last scene.
final class Canvas: CustomWidget {
  let horizontal: ScrollAdjustment = ScrollAdjustment()
  let vertical: ScrollAdjustment = ScrollAdjustment()
  /// Called at the end of each allocation, with whether the size is new. It must change no widget's size.
  var onAllocate: @MainActor (_ isResized: Bool) -> Void = { _ in }
  /// Gives the natural size in one orientation, for a size in the other.
  var onMeasure: @MainActor (GtkOrientation, Int32) -> Int32 = { _, _ in 0 }
  /// Whether the list could take a drag. A list around this one asks, so that it can scroll for that drag.
  var acceptsDrop: @MainActor (DragPayload) -> Bool = { _ in false }
  /// The children that are drawn above every row.
  var refreshIndicator: WidgetPointer?
  var indexStrip: WidgetPointer?
  var findBar: WidgetPointer?
  /// How much of the top the find bar covers. The list scrolls under it, as it does under a bar on iOS.
  var topInset: Double = 0
  private(set) var size: ListSize = .zero
  /// The rows that show, in reading order.
  private(set) var rows: [RowWidget] = []
  private var previousRows: [RowWidget] = []
  private var needsDepthSort: Bool = false
  private let picker: DepthPicker = DepthPicker()

  init() {
    super.init(type: ScrollableClass.type, role: GTK_ACCESSIBLE_ROLE_LIST)
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN)
    gtk_widget_set_focusable(widget, gboolean(true))
    gtk_widget_set_parent(picker.widget, widget)
    picker.canvas = self
  }

  var offset: ListPoint { ListPoint(x: horizontal.offset, y: vertical.offset - topInset) }

  /// The rows that show, from the farthest to the nearest.
  var rowsByDepth: [RowWidget] { needsDepthSort ? rows.sorted { $0.depth < $1.depth } : rows }

  func adjustment(along axis: ListAxis) -> ScrollAdjustment { axis == .vertical ? vertical : horizontal }

  /// Adds a hidden row.
  func add(_ row: RowWidget) { gtk_widget_insert_after(row.widget, widget, nil) }

  /// The row that is or holds a widget.
  func row(holding descendant: WidgetPointer?) -> RowWidget? {
    CustomWidget.owner(of: descendant?.withAncestors.first { gtk_widget_get_parent($0) == widget })
      as? RowWidget
  }

  /// Shows these views and hides the rest.
  func show(_ placements: [Placement]) {
    swap(&rows, &previousRows)
    for row in previousRows { row.isInScene = false }
    let origin: ListPoint = offset
    let direction: GtkTextDirection = gtk_widget_get_direction(widget)
    let ownDirection: GtkTextDirection =
      direction == gtk_widget_get_default_direction() ? GTK_TEXT_DIR_NONE : direction
    needsDepthSort = false
    for placement in placements {
      guard let row = placement.view as? RowWidget else { continue }
      row.adopt(ownDirection)
      row.place(placement, origin: origin)
      needsDepthSort = needsDepthSort || row.depth < rows.last?.depth ?? .min
      rows.append(row)
    }
    orderSiblings()
    gtk_widget_queue_allocate(widget)
  }

  /// Hides the rows that the last scene left out. It is apart from `show` so that focus can leave them first.
  func hideUnusedRows() {
    for row in previousRows where !row.isInScene { row.setShowing(false) }
    previousRows.removeAll(keepingCapacity: true)
  }

  override func naturalSize(along orientation: GtkOrientation, for size: Int32) -> Int32 {
    onMeasure(orientation, size)
  }

  override func allocate(width: Int32, height: Int32) {
    let previous: ListSize = size
    size = ListSize(width: Double(width), height: Double(height))
    for row in rows { row.allocateInCanvas() }
    picker.widget.allocate(in: ListRect(x: 0, y: 0, width: size.width, height: size.height))
    onAllocate(size != previous)
  }

  override func draw(into snapshot: OpaquePointer?) {
    // Rows outside the viewport are not drawn, since GTK would build their render nodes only to clip them.
    for row in rowsByDepth where row.isWithin(size) { row.drawInCanvas(into: snapshot) }
    for case let child? in [indexStrip, refreshIndicator, findBar] {
      gtk_widget_snapshot_child(widget, child, snapshot)
    }
  }

  /// Puts the rows' widgets in reading order, since screen readers follow the order of siblings. Moving a widget is
  /// slow, so recycled rows are moved to fit around those that have kept their items.
  private func orderSiblings() {
    var previous: WidgetPointer?
    for row in rows {
      var next: WidgetPointer? =
        previous.map(gtk_widget_get_next_sibling) ?? gtk_widget_get_first_child(widget)
      while let sibling = next, sibling != row.widget, !Self.keepsItsPlace(sibling) {
        next = gtk_widget_get_next_sibling(sibling)
      }
      if next != row.widget { gtk_widget_insert_after(row.widget, widget, previous) }
      row.isRecycled = false
      previous = row.widget
    }
  }

  private static func keepsItsPlace(_ sibling: WidgetPointer) -> Bool {
    guard let row = CustomWidget.owner(of: sibling) as? RowWidget else { return true }
    return row.isInScene && !row.isRecycled
  }
}
#endif
