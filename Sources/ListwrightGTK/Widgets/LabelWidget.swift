#if GTK
import CListwrightGTK

/// A `GtkLabel`. Its text is never read as markup.
open class LabelWidget: BaseWidget {
  /// The text as it was given, if the label shows it with other line breaks.
  private var replaced: String?

  /// Creates a label.
  /// - Parameters:
  ///   - text: The text to show first.
  ///   - wraps: Whether text that is too wide goes on to more lines. If not, it ends in an ellipsis.
  ///     A label that wraps is at least four characters wide.
  ///   - alignment: Where the text lies, from 0 at the leading edge to 1 at the trailing edge.
  public init(_ text: String? = nil, wraps: Bool = false, alignment: Double = 0) {
    super.init(gtk_label_new(text?.withoutNUL))
    gtk_label_set_xalign(widget.opaque, alignment.isNaN ? 0 : Float(alignment))
    if alignment == 0.5 { gtk_label_set_justify(widget.opaque, GTK_JUSTIFY_CENTER) }
    if wraps {
      gtk_label_set_wrap(widget.opaque, gboolean(true))
      gtk_label_set_wrap_mode(widget.opaque, PANGO_WRAP_WORD_CHAR)
      // GTK finds the least width by wrapping at this one, and a line for each letter takes twice as long.
      gtk_label_set_width_chars(widget.opaque, 4)
    } else {
      gtk_label_set_ellipsize(widget.opaque, PANGO_ELLIPSIZE_END)
    }
  }

  /// Whether the user can select and copy the text. In a list's cell, a click and the menu still reach the row.
  public var isSelectable: Bool {
    get { gtk_label_get_selectable(widget.opaque) != 0 }
    set { gtk_label_set_selectable(widget.opaque, gboolean(newValue)) }
  }

  /// Whether a line break shows as a symbol and starts no new line, as suits a preview of longer text.
  public var isSingleLine: Bool {
    get { gtk_label_get_single_line_mode(widget.opaque) != 0 }
    set {
      let whole: String? = text
      gtk_label_set_single_line_mode(widget.opaque, gboolean(newValue))
      if whole != nil { text = whole }
    }
  }

  /// The text, or nil if there is none. A NUL shows as U+FFFD.
  public var text: String? {
    get {
      let text = replaced ?? String(cString: gtk_label_get_text(widget.opaque))
      return text.isEmpty ? nil : text
    }
    set {
      let given: String = newValue?.withoutNUL ?? ""
      let shown: String = isSingleLine ? given.withLineFeeds : given
      replaced = shown == given ? nil : given
      gtk_label_set_text(widget.opaque, shown)
    }
  }
}
#endif
