#if GTK
import CListwrightGTK

/// The GType of a list's widget, which implements `GtkScrollable` by way of its `Canvas`.
@MainActor
enum ScrollableClass {
  private enum Property: guint, CaseIterable {
    case horizontalAdjustment = 1
    case verticalAdjustment, horizontalPolicy, verticalPolicy

    var name: String {
      switch self {
      case .horizontalAdjustment: "hadjustment"
      case .verticalAdjustment: "vadjustment"
      case .horizontalPolicy: "hscroll-policy"
      case .verticalPolicy: "vscroll-policy"
      }
    }
  }

  static let type: GType = {
    let type: GType = CustomWidget.register("ListwrightList") { newClass, _ in
      CustomWidget.prepare(newClass, cssName: "listwright")
      guard let objectClass = newClass?.assumingMemoryBound(to: GObjectClass.self) else { return }
      objectClass.pointee.set_property = { object, id, value, _ in
        ScrollableClass.adjustment(id, of: object)?.adopt(g_value_get_object(value))
      }
      objectClass.pointee.get_property = { object, id, value, _ in
        // The scroll policies keep their default values, since the list has no natural size for them to choose.
        guard let adjustment = ScrollableClass.adjustment(id, of: object) else { return }
        g_value_set_object(value, adjustment.adjustment)
      }
      for property in Property.allCases {
        g_object_class_override_property(objectClass, property.rawValue, property.name)
      }
    }
    var interface = GInterfaceInfo()
    g_type_add_interface_static(type, gtk_scrollable_get_type(), &interface)
    return type
  }()

  private static func adjustment(_ id: guint, of object: UnsafeMutablePointer<GObject>?) -> ScrollAdjustment?
  {
    guard let canvas = CustomWidget.owner(of: object) as? Canvas else { return nil }
    switch Property(rawValue: id) {
    case .horizontalAdjustment: return canvas.horizontal
    case .verticalAdjustment: return canvas.vertical
    default: return nil
    }
  }
}
#endif
