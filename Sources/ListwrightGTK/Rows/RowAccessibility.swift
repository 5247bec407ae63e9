#if GTK
import CListwrightGTK
import Listwright

/// Keeps what assistive technology is told of a row up to date, and says only what has changed.
@MainActor
final class RowAccessibility {
  /// Whether the cell's text may have changed.
  var needsName: Bool = true
  private unowned let row: RowWidget
  private let actions: RowActionGroup
  private var role: Placement.Role?
  private var isSelected: Bool?
  private var isHidden: Bool = false

  init(row: RowWidget) {
    self.row = row
    actions = RowActionGroup(row: row)
  }

  /// `isSelected` is nil in a list without selection.
  func update(role newRole: Placement.Role, isSelected newSelection: Bool?) {
    setHidden(newRole == .decoration)
    var selection: Bool?
    if case .item = newRole { selection = newSelection }
    if selection != isSelected {
      isSelected = selection
      if let selection {
        listwright_describe_state(row.widget, GTK_ACCESSIBLE_STATE_SELECTED, gboolean(selection))
      } else {
        gtk_accessible_reset_state(row.widget.opaque, GTK_ACCESSIBLE_STATE_SELECTED)
      }
    }
    guard newRole != role else { return }
    role = newRole
    if let accessibleRole = newRole.accessibleRole {
      change(to: row.isTableLine ? GTK_ACCESSIBLE_ROLE_ROW : accessibleRole)
    }
    describePosition()
  }

  func setHidden(_ hides: Bool) {
    guard hides != isHidden else { return }
    isHidden = hides
    listwright_describe_state(row.widget, GTK_ACCESSIBLE_STATE_HIDDEN, gboolean(hides))
  }

  /// Names the row as its cell is named, or else by the text of the cell's labels.
  func updateName() {
    guard needsName else { return }
    needsName = false
    row.widget.describe(GTK_ACCESSIBLE_PROPERTY_LABEL, as: name)
  }

  var name: String { (row.cell as? TableLineWidget)?.spokenText ?? Self.name(of: row.cell) }

  static func name(of cell: any WidgetBacked) -> String {
    var name = (cell as? BaseWidget)?.accessibleName ?? ""
    if name.isEmpty { appendText(of: cell.widget, to: &name) }
    return name
  }

  /// GTK lets a role change only while the widget is in no window.
  private func change(to accessibleRole: GtkAccessibleRole) {
    guard accessibleRole != gtk_accessible_get_accessible_role(row.widget.opaque) else { return }
    gtk_widget_unparent(row.widget)
    listwright_set_int(row.widget, "accessible-role", Int32(accessibleRole.rawValue))
    row.host?.canvas.add(row)
    row.isRecycled = true
  }

  private func describePosition() {
    guard case .item(let index, let count) = role else {
      gtk_accessible_reset_relation(row.widget.opaque, GTK_ACCESSIBLE_RELATION_POS_IN_SET)
      gtk_accessible_reset_relation(row.widget.opaque, GTK_ACCESSIBLE_RELATION_SET_SIZE)
      return row.widget.describe(GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, as: "")
    }
    listwright_describe_position(row.widget, Int32(clamping: index + 1), Int32(clamping: count))
    // GTK 4.8 does not pass those two relations to AT-SPI, so the description repeats them as numbers that need no
    // translation.
    row.widget.describe(GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, as: "\(index + 1) / \(count)")
  }

  private static func appendText(of widget: WidgetPointer, to name: inout String) {
    // A list inside the cell names its own rows.
    guard gtk_widget_get_visible(widget) != 0, !(CustomWidget.owner(of: widget) is Canvas) else { return }
    if listwright_is_a(widget, gtk_label_get_type()) != 0 {
      let text = String(cString: gtk_label_get_text(widget.opaque))
      if !text.isEmpty { name += name.isEmpty ? text : ", " + text }
    }
    for child in widget.children { appendText(of: child, to: &name) }
  }
}

extension Placement.Role {
  /// The role for assistive technology. It is nil for a view that is hidden from it.
  fileprivate var accessibleRole: GtkAccessibleRole? {
    switch self {
    case .item: GTK_ACCESSIBLE_ROLE_LIST_ITEM
    case .header: GTK_ACCESSIBLE_ROLE_HEADING
    case .accessory: GTK_ACCESSIBLE_ROLE_GROUP
    case .decoration: nil
    }
  }
}
#endif
