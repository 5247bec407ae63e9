#if GTK
import CListwrightGTK

/// An object that stands for a GTK widget.
///
/// A cell of a ``ListWidget`` conforms to this, either by subclassing ``BaseWidget`` or by returning
/// the widget of another GTK binding.
///
/// ```swift
/// final class NameCell: LabelWidget, ListCell {
///   static func make() -> NameCell { NameCell(wraps: true) }
///   func configure(with name: String) { text = name }
/// }
/// ```
@MainActor
public protocol WidgetBacked: AnyObject {
  /// The widget, which must stay the same, and alive, for as long as this object does.
  var widget: UnsafeMutablePointer<GtkWidget> { get }
}
#endif
