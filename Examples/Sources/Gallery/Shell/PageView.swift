import CListwrightGTK
import ListwrightGTK
import Observation

/// A running page: a toolbar with the screen's title and controls, and its list.
final class PageView: BoxWidget {
  let list: ListWidget = ListWidget()
  let screen: any Screen
  private let status: LabelWidget = LabelWidget().styled("dim-label").styled("caption")
  private var firstField: BaseWidget?

  init(_ page: Page) {
    StyleSheet.add(page.style)
    list.accessibleName = page.title
    list.register(HeadingCell.self)
    list.register(EmptyNoticeCell.self)
    screen = page.start(list)
    super.init(.vertical)
    styled("page").styled(page.name)

    let heading = BoxWidget(.vertical, [LabelWidget(page.title).styled("page-title"), status])
    let toolbar = BoxWidget(.horizontal, spacing: 8, [heading.expanded().centered()])
    append(toolbar.styled("page-bar"))
    if let sideList = screen.sideList as? ListWidget {
      let side = ScrolledWidget(sideList).styled("side-list")
      gtk_widget_set_hexpand(side.widget, 0)
      append(BoxWidget(.horizontal, [side, ScrolledWidget(list)]))
    } else {
      append(ScrolledWidget(list))
    }
    for control in screen.controls { add(control, to: toolbar) }
    Self.keepUpdating { [status, screen] in status.text = screen.status }
  }

  /// Puts the caret in the page's field, if it has one.
  func focusField() {
    if let firstField { gtk_widget_grab_focus(firstField.widget) }
  }

  private func add(_ control: ScreenControl, to toolbar: BoxWidget) {
    switch control {
    case .button(let title, let action):
      toolbar.append(ButtonWidget(title, onClick: action).centered())
    case .iconButton(let title, let icon, let action):
      let button = ButtonWidget(title, onClick: action)
      toolbar.append(button.centered())
      Self.keepUpdating { button.icon = icon() }
    case .toggle(let title, let action):
      toolbar.append(ToggleButton(title, onChange: action).centered())
    case .search(let placeholder, let action):
      let field = SearchWidget(placeholder, onChange: action)
      toolbar.append(field.centered())
      firstField = firstField ?? field
    case .composer(let placeholder, let action):
      let field = Composer(placeholder, onSend: action)
      append(BoxWidget(.horizontal, [field.expanded()]).styled("composer-bar"))
      firstField = firstField ?? field
    }
  }

  /// Runs `update` now, and again whenever something that it read has changed.
  private static func keepUpdating(_ update: @escaping @MainActor () -> Void) {
    withObservationTracking(update) {
      Task { @MainActor in keepUpdating(update) }
    }
  }
}
