import CListwrightGTK
import ListwrightGTK

/// A page's title, status and controls. The controls go on a line of their own when they would crowd the title.
final class Toolbar: BoxWidget {
  /// Stands in for the sidebar while that is folded away.
  let screensButton: ButtonWidget = ButtonWidget("Show screens", icon: "open-menu-symbolic")
  let status: LabelWidget = LabelWidget(wraps: true).styled("dim-label").styled("caption")
  private let controls: BoxWidget = BoxWidget(.horizontal, spacing: 8).styled("controls")
  private var search: SearchWidget?

  /// The room that the title and the status keep beside the controls, with the bar's margins and spacing.
  private static let headingWidth: Int = 190

  init(title: String) {
    let titles = BoxWidget(.vertical, [LabelWidget(title).styled("page-title"), status])
    let heading = BoxWidget(
      .horizontal, spacing: 12, [screensButton.centered(), titles.expanded().centered()])
    super.init(.horizontal, [heading.styled("page-heading"), controls])
    styled("page-bar")
    (screensButton.isVisible, controls.isVisible) = (false, false)
    // A search field that fills its line must not take the title's room too.
    gtk_widget_set_hexpand(controls.widget, 0)
  }

  func add(_ control: BaseWidget) {
    controls.append(control.centered())
    controls.isVisible = true
  }

  func add(search field: SearchWidget) {
    add(field.expanded())
    search = field
  }

  func fit(width: Int) {
    // The controls are measured as they would be beside the title.
    setStacked(false)
    setStacked(
      controls.isVisible && Self.headingWidth + screensButton.naturalWidth + controls.naturalWidth > width)
  }

  private func setStacked(_ isStacked: Bool) {
    gtk_orientable_set_orientation(opaque, isStacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL)
    guard let search else { return }
    gtk_widget_set_size_request(search.widget, isStacked ? -1 : 228, -1)
  }
}
