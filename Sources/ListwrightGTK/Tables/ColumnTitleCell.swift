#if GTK
import CListwrightGTK
import Listwright
import ListwrightTables

/// A column's title, with an arrow if the table is sorted by it.
final class ColumnTitleCell: ColumnFrame, ListCell {
  /// Called with the column's id when an assistive technology asks to sort, or for the menu.
  var onAction: (_ column: String, _ opensMenu: Bool) -> Void = { _, _ in }
  private let label: LabelWidget = LabelWidget()
  private let arrow: IconWidget = IconWidget(size: 14)
  private let rank: LabelWidget = LabelWidget().styled("rank")
  private var column: String = ""
  private var signals: [Signal] = []

  static func make() -> ColumnTitleCell { ColumnTitleCell() }

  init() {
    super.init(
      around: BoxWidget(.horizontal, spacing: 2, [label.expanded(), arrow, rank]),
      role: GTK_ACCESSIBLE_ROLE_COLUMN_HEADER)
    let group: UnsafeMutablePointer<GSimpleActionGroup> = g_simple_action_group_new()
    for name in ["sort", "menu"] {
      let action: OpaquePointer = g_simple_action_new(name, nil)
      signals.append(Signal(action, "activate") { [unowned self] in onAction(column, name == "menu") })
      g_action_map_add_action(group.opaque, action)
      g_object_unref(action.object)
    }
    gtk_widget_insert_action_group(widget, "column", group.opaque)
    g_object_unref(group)
  }

  func configure(with title: ColumnTitle) {
    (column, label.text, rank.text) = (title.id, title.title, title.rank.map { "\($0)" })
    gtk_label_set_xalign(label.widget.opaque, Float(title.alignment.fraction))
    arrow.name = title.isDescending.map { $0 ? "pan-down-symbolic" : "pan-up-symbolic" }
    (arrow.isVisible, rank.isVisible) = (title.isDescending != nil, title.rank != nil)
    widget.setClass("active", title.isActive)
    widget.setClass("sorted", title.isDescending != nil)
    listwright_describe_sort(
      widget,
      title.isDescending.map { $0 ? GTK_ACCESSIBLE_SORT_DESCENDING : GTK_ACCESSIBLE_SORT_ASCENDING }
        ?? GTK_ACCESSIBLE_SORT_NONE)
    widget.describe(GTK_ACCESSIBLE_PROPERTY_LABEL, as: title.spokenName)
  }

  override func didConfigure(with value: Any) {}
}

/// The arrow that expands and collapses a row of an outline.
final class DisclosureCell: ButtonWidget, ListCell {
  static func make() -> DisclosureCell {
    let cell = DisclosureCell().styled("flat").styled("disclosure")
    // The arrow keys do this for the focused row, so Tab need not stop at every arrow.
    gtk_widget_set_can_focus(cell.widget, gboolean(false))
    return cell
  }

  func configure(with disclosure: ColumnDisclosure) {
    icon = disclosure.isExpanded ? "pan-down-symbolic" : "pan-end-symbolic"
    title = disclosure.spokenName
    onClick = { disclosure.toggle() }
  }
}
#endif
