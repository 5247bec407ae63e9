#if GTK
import CListwrightGTK
import ListwrightForms

extension LabelWidget {
  /// The font, or nil for the theme's.
  public var listFont: ListFont? {
    get { Appearance.of(self).font }
    set { restyle(\.font, newValue) }
  }

  /// The text's colour, or nil for the one that it inherits.
  public var listColor: ListColor? {
    get { Appearance.of(self).color }
    set { restyle(\.color, newValue) }
  }

  private func restyle<Value: Equatable>(_ path: ReferenceWritableKeyPath<Appearance, Value>, _ value: Value)
  {
    let look = Appearance.of(self)
    guard look[keyPath: path] != value else { return }
    look[keyPath: path] = value
    FormStyle.install()
    for color: ListColor in [.primary, .secondary, .accent, .destructive] {
      styled("listwright-\(color)", color == look.color)
    }
    let list: OpaquePointer = pango_attr_list_new()
    for attribute in look.attributes { pango_attr_list_insert(list, attribute) }
    gtk_label_set_attributes(widget.opaque, list)
    pango_attr_list_unref(list)
  }
}

extension IconWidget {
  /// The picture, or nil for none, which hides the widget. One that cannot be found shows as a missing image.
  public var listImage: ListImage? {
    get { Appearance.of(self).image }
    set {
      isVisible = newValue != nil
      guard newValue != listImage else { return }
      Appearance.of(self).image = newValue
      switch newValue {
      case .symbol(_, let name): gtk_image_set_from_icon_name(widget.opaque, name.withoutNUL)
      case .file(let path):
        guard let texture = Texture(path: path.withoutNUL) else {
          return gtk_image_set_from_file(widget.opaque, path.withoutNUL)
        }
        withExtendedLifetime(texture) { gtk_image_set_from_paintable(widget.opaque, $0.pointer) }
      case nil: gtk_image_clear(widget.opaque)
      }
    }
  }
}

/// The host-neutral values that a widget was given, which the widget keeps alive.
@MainActor
private final class Appearance {
  private static let key: GQuark = g_quark_from_string("listwright-appearance")

  var font: ListFont?
  var color: ListColor?
  var image: ListImage?

  static func of(_ owner: BaseWidget) -> Appearance {
    if let data = g_object_get_qdata(owner.widget.cast(), key) {
      return Unmanaged<Appearance>.fromOpaque(data).takeUnretainedValue()
    }
    let made = Appearance()
    g_object_set_qdata_full(owner.widget.cast(), key, Unmanaged.passRetained(made).toOpaque()) { data in
      data.map { Unmanaged<Appearance>.fromOpaque($0).release() }
    }
    return made
  }

  /// Makes new Pango attributes, which the caller must release.
  var attributes: [UnsafeMutablePointer<PangoAttribute>] {
    var made: [UnsafeMutablePointer<PangoAttribute>] = []
    if let font {
      made.append(pango_attr_scale_new(font.scale))
      if font.isBold { made.append(pango_attr_weight_new(PANGO_WEIGHT_BOLD)) }
      if font.isItalic { made.append(pango_attr_style_new(PANGO_STYLE_ITALIC)) }
      if font.isMonospaced { made.append(pango_attr_family_new("monospace")) }
    }
    if case .rgb(let bits) = color {
      func channel(_ shift: UInt32) -> guint16 { guint16(bits >> shift & 0xFF) * 257 }
      made.append(pango_attr_foreground_new(channel(16), channel(8), channel(0)))
    }
    return made
  }
}
#endif
