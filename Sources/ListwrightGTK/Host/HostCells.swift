#if GTK
import CListwrightGTK
import Listwright

/// Shows content that has no cell, as text.
final class FallbackCell: LabelWidget, ListCell {
  static func make() -> FallbackCell { FallbackCell(wraps: true).styled("fallback") }

  func configure(with content: Any) { text = PrivateText.text(of: content) }
}

/// The rubber band, the marker that shows where a drop would land, or a note beside a row.
final class OverlayCell: BaseWidget, ListCell {
  private let label: LabelWidget = LabelWidget(wraps: true)

  static func make() -> OverlayCell {
    let cell = OverlayCell(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0))
    gtk_box_append(cell.widget.cast(), cell.label.widget)
    return cell
  }

  func configure(with overlay: ListOverlay) {
    let note: String? = if case .note(let text) = overlay { text } else { nil }
    (label.text, label.isVisible) = (note, note != nil)
    styled("note", label.isVisible)
    styled("rubber-band", overlay == .rubberBand)
    styled("drop-marker", overlay == .dropMarker)
  }
}
#endif
