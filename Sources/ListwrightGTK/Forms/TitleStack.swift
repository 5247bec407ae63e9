#if GTK
import ListwrightForms

/// A row's title over its subtitle, which take the width that the rest of the row leaves.
final class TitleStack: BoxWidget {
  private let title: LabelWidget = LabelWidget(wraps: true)
  private let subtitle: LabelWidget = LabelWidget(wraps: true).styled("subtitle")

  init() {
    super.init(.vertical, spacing: 1, [title, subtitle])
    subtitle.listColor = .secondary
    expanded().centered()
  }

  func show(_ title: String, subtitle: String? = nil) {
    self.title.show(title)
    self.subtitle.show(subtitle)
  }
}

extension LabelWidget {
  /// The small title above a field.
  static func fieldTitle() -> LabelWidget {
    let label: LabelWidget = LabelWidget(wraps: true).styled("subtitle")
    label.listColor = .secondary
    return label
  }

  /// Shows `new`, or takes no room if there is none. The same text again costs no layout.
  func show(_ new: String?) {
    if new != text { text = new }
    isVisible = new?.isEmpty == false
  }
}
#endif
