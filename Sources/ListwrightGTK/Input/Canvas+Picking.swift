#if GTK
import CListwrightGTK
import Listwright

// What in a cell is under the pointer, and so has a claim to its events before the list has.
extension Canvas {
  /// Whether a click at `point` is meant for a button, a field or the like.
  func hasControl(at point: ListPoint) -> Bool {
    widgets(at: point).contains {
      CustomWidget.owner(of: $0) == nil
        && (gtk_widget_get_focusable($0) != 0 || listwright_is_a($0, gtk_editable_get_type()) != 0)
    }
  }

  /// Whether there is another list or the find bar at `point`, which keeps every press and drag that begins on it.
  func keepsInput(at point: ListPoint) -> Bool {
    widgets(at: point).contains { $0 == findBar || CustomWidget.owner(of: $0) is Canvas }
  }

  /// Whether something at `point`, such as a field or another list, has offered to take the drag that is over it.
  func hasInnerDropTarget(at point: ListPoint) -> Bool {
    widgets(at: point).contains {
      gtk_widget_get_state_flags($0).rawValue & GTK_STATE_FLAG_DROP_ACTIVE.rawValue != 0
    }
  }

  /// The label at `point`, if the user can select its text and it is in one of this list's own rows.
  func selectableLabel(at point: ListPoint) -> OpaquePointer? {
    guard let picked = widgets(at: point).first, listwright_is_a(picked, gtk_label_get_type()) != 0,
      gtk_label_get_selectable(picked.opaque) != 0, !keepsInput(at: point)
    else { return nil }
    return picked.opaque
  }

  /// This list's own row at `point`.
  func pickedRow(at point: ListPoint) -> RowWidget? {
    widgets(at: point).last.flatMap { CustomWidget.owner(of: $0) as? RowWidget }
  }

  /// The widgets at `point` that are inside this one, innermost first.
  private func widgets(at point: ListPoint) -> [WidgetPointer] {
    guard let picked = gtk_widget_pick(widget, point.x, point.y, GTK_PICK_DEFAULT) else { return [] }
    return Array(picked.withAncestors.prefix { $0 != widget })
  }
}
#endif
