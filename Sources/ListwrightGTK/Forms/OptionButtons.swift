#if GTK
import CListwrightGTK

/// A button for each of a row's options. Buttons are made as they are needed, and kept for the next row.
final class OptionButtons: BoxWidget {
  /// Makes the button at an index, round its label.
  var makeButton: (Int, LabelWidget) -> BaseWidget = { _, label in label }
  private var entries: [(button: BaseWidget, label: LabelWidget)] = []
  private var count: Int = 0

  init(_ axis: ListAxis) {
    super.init(group: axis)
    // The list takes the focus at a click on anything that is not focusable, as some of these buttons are not. The
    // field that it leaves could then show an error, and move the button away in mid-click. A box never takes the
    // focus itself, so this changes nothing else.
    gtk_widget_set_focusable(widget, gboolean(true))
  }

  /// The buttons that show.
  var buttons: [BaseWidget] { entries.prefix(count).map(\.button) }

  /// - Parameter willHide: Called for a button that is no longer needed, while it may still have the focus.
  func show(_ options: [String], alignment: Double = 0, willHide: (BaseWidget) -> Void = { _ in }) {
    while entries.count < options.count {
      let label = LabelWidget(wraps: true, alignment: alignment)
      let button: BaseWidget = makeButton(entries.count, label)
      entries.append((button, label))
      append(button)
    }
    count = options.count
    for (entry, option) in zip(entries, options) {
      entry.label.show(option)
      if entry.button.accessibleName != option { entry.button.accessibleName = option }
      entry.button.isVisible = true
    }
    for entry in entries.dropFirst(count) {
      willHide(entry.button)
      entry.button.isVisible = false
    }
  }
}
#endif
