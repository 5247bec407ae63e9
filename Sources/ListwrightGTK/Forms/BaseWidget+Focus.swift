#if GTK
import CListwrightGTK

extension BaseWidget {
  var containsFocus: Bool { widget.containsFocus }

  var canBeVisited: Bool { gtk_widget_is_visible(widget) != 0 && gtk_widget_is_sensitive(widget) != 0 }

  /// 1 if the Right key goes forwards, and -1 if the text runs from right to left.
  var rightwards: Int { gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL ? -1 : 1 }
}
#endif
