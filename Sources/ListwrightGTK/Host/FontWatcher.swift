#if GTK
import CListwrightGTK

/// Follows the font that the desktop's settings and the style sheets give a list.
@MainActor
struct FontWatcher {
  /// How many times GNOME's default, of 11 points at 96 dots to the inch, the font is.
  private(set) var textScale: Double = 1
  private var font: (name: String, size: Int32)?

  /// The usual font's size in pixels, and the tallest line that it may have and still count as usual.
  private static var usual: (size: Double, lineHeight: Double) { (11 * 96 / 72, 24) }

  /// Reads a widget's font, and returns whether it is another than last time.
  mutating func update(from widget: WidgetPointer) -> Bool {
    let context: OpaquePointer = gtk_widget_get_pango_context(widget)
    let description: OpaquePointer = pango_context_get_font_description(context)
    let family: String = pango_font_description_get_family(description).map { String(cString: $0) } ?? ""
    let size: Int32 = pango_font_description_get_size(description)
    guard font?.name != family || font?.size != size else { return false }
    font = (family, size)
    let metrics: UnsafeMutablePointer<PangoFontMetrics> = pango_context_get_metrics(context, nil, nil)
    defer { pango_font_metrics_unref(metrics) }
    let lineHeight = pango_font_metrics_get_ascent(metrics) + pango_font_metrics_get_descent(metrics)
    // GTK's style sheets give every font a size in pixels.
    textScale = max(
      pango_units_to_double(size) / Self.usual.size,
      pango_units_to_double(lineHeight) / Self.usual.lineHeight)
    // The usual size is no whole number of Pango's units, and must come to exactly 1.
    textScale = (textScale * 100).rounded() / 100
    return true
  }
}
#endif
