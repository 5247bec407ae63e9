#if GTK
import CListwrightGTK
import Listwright
import ListwrightTables

/// Draws the cells that a `ColumnStrip` has placed. It is the base of the stock cells for a table's rows and header.
class TableLineWidget: CustomWidget, WidgetBacked {
  private static let type: GType = register("ListwrightTableLine") { newClass, _ in
    CustomWidget.prepare(newClass, cssName: "columns")
  }

  private(set) lazy var strip: ColumnStrip = ColumnStrip(
    host: ColumnHost(
      text: ColumnTextCell.self, title: ColumnTitleCell.self, disclosure: DisclosureCell.self,
      editor: ColumnEditorCell.self
    ) { [unowned self] in attach($0) })
  private var height: Double = 0
  private var hadRange: Bool = false

  init() {
    super.init(type: Self.type, role: GTK_ACCESSIBLE_ROLE_GROUP)
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN)
    strip.onChange = { [unowned self] in partsDidChange() }
  }

  var editor: ColumnEditorCell? {
    strip.parts.lazy.compactMap { ($0.view as? ColumnFrame)?.content as? ColumnEditorCell }.first
  }

  /// The row's name, which is its focused cell, or else the text of the cells in view. The row has GTK's focus, so a
  /// screen reader says the name again whenever that changes.
  var spokenText: String {
    strip.range?.spokenName
      ?? strip.parts.map {
        ($0.view as? ColumnTextCell)?.spokenText ?? ($0.view as? ColumnFrame)?.spokenText ?? ""
      }
      .filter { !$0.isEmpty }.joined(separator: ", ")
  }

  func connect(to context: CellContext) { strip.connect(to: context) }
  func update(for state: CellState) { strip.update(for: state) }
  func prepareForReuse() { strip.prepareForReuse() }

  func attach(_ cell: any ListCell) -> (any ColumnView)? {
    let framed = (cell as? any WidgetBacked).flatMap {
      gtk_widget_get_parent($0.widget) == nil
        ? ColumnFrame(
          around: $0,
          role: cell is DisclosureCell ? GTK_ACCESSIBLE_ROLE_GROUP : GTK_ACCESSIBLE_ROLE_CELL) : nil
    }
    guard let view: any ColumnWidget = cell as? any ColumnWidget ?? framed else { return nil }
    view.setShowing(false)
    gtk_widget_set_parent(view.widget, widget)
    if gtk_widget_get_direction(widget) != gtk_widget_get_default_direction() {
      view.widget.setDirectionThroughout(gtk_widget_get_direction(widget))
    }
    return view
  }

  /// Converts between a distance from the left side and one from the leading side, for something of a width.
  func mirrored(_ position: Double, width: Double = 0) -> Double {
    widget.isMirrored ? Double(gtk_widget_get_width(widget)) - position - width : position
  }

  override func allocate(width: Int32, height: Int32) {
    self.height = Double(height)
    for part in strip.parts {
      guard let child = part.view as? CustomWidget else { continue }
      // What has gone under the frozen columns must not take their clicks. A frame shrinks to the part that shows.
      let covered = part.isFrozen ? 0 : (0...part.width).clamping(strip.frozenEdge - part.start)
      let frame = child as? ColumnFrame
      frame?.coveredWidth = covered
      let (start, width) =
        frame == nil ? (part.start, part.width) : (part.start + covered, part.width - covered)
      child.widget.allocate(
        in: ListRect(x: mirrored(start, width: width), y: 0, width: width, height: self.height))
      gtk_widget_set_can_target(child.widget, gboolean(frame != nil || covered == 0))
    }
  }

  override func draw(into snapshot: OpaquePointer?) {
    let open = max(0, Double(gtk_widget_get_width(widget)) - strip.frozenEdge)
    var clip = graphene_rect_t(x: mirrored(strip.frozenEdge, width: open), width: open, height: height)
    for band in strip.range?.bands ?? [] { draw(band, into: snapshot) }
    for part in strip.parts {
      guard let child = (part.view as? CustomWidget)?.widget else { continue }
      let isCovered = !part.isFrozen && part.start < strip.frozenEdge
      if isCovered { gtk_snapshot_push_clip(snapshot, &clip) }
      gtk_widget_snapshot_child(widget, child, snapshot)
      if isCovered { gtk_snapshot_pop(snapshot) }
    }
    if strip.frozenEdge > 0 && strip.offset > 0 { drawLine(at: strip.frozenEdge, inset: 0, into: snapshot) }
  }

  /// Draws a line just before a position.
  func drawLine(at position: Double, inset: Double, into snapshot: OpaquePointer?) {
    var color = listwright_text_color(widget)
    color.alpha *= 0.18
    var line = graphene_rect_t(
      x: mirrored(position.rounded() - 1, width: 1), y: inset, width: 1, height: max(0, height - 2 * inset))
    gtk_snapshot_append_color(snapshot, &color, &line)
  }

  private func draw(_ band: LineRange.Band, into snapshot: OpaquePointer?) {
    var color = listwright_accent_color(widget)
    let (x, width, ring) = (mirrored(band.start, width: band.width), band.width, 2.0)
    if !band.isCurrent { color.alpha *= 0.22 }
    let areas: [(x: Double, y: Double, width: Double, height: Double)] =
      band.isCurrent
      ? [
        (x, 0, width, ring), (x, height - ring, width, ring), (x, 0, ring, height),
        (x + width - ring, 0, ring, height),
      ]
      : [(x, 0, width, height)]
    for area in areas {
      var rect = graphene_rect_t(x: area.x, y: area.y, width: area.width, height: area.height)
      gtk_snapshot_append_color(snapshot, &color, &rect)
    }
  }

  /// Screen readers follow the order of siblings, so that is made the order of the columns.
  private func partsDidChange() {
    var previous: WidgetPointer?
    for child in strip.parts.lazy.compactMap({ ($0.view as? CustomWidget)?.widget }) {
      if gtk_widget_get_prev_sibling(child) != previous { gtk_widget_insert_after(child, widget, previous) }
      previous = child
    }
    gtk_widget_queue_allocate(widget)
    if hadRange || strip.range != nil { gtk_widget_queue_draw(widget) }
    hadRange = strip.range != nil
    (CustomWidget.owner(of: gtk_widget_get_parent(widget)) as? RowWidget)?.accessibility.needsName = true
  }
}

/// The stock cell for a row of a table.
final class TableRowCell: TableLineWidget, ListCell {
  static func make() -> TableRowCell { TableRowCell() }
  func configure(with row: ListTableRow) { strip.show(row) }
}

extension graphene_rect_t {
  fileprivate init(x: Double, y: Double = 0, width: Double, height: Double) {
    self.init(
      origin: graphene_point_t(x: Float(x), y: Float(y)),
      size: graphene_size_t(width: Float(width), height: Float(height)))
  }
}
#endif
