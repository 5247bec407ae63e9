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
      append(SplitWidget(.horizontal, ScrolledWidget(sideList), ScrolledWidget(list), position: 200))
    } else if screen.detail != nil {
      let (title, text) = (LabelWidget().styled("name"), LabelWidget(wraps: true))
      let pane = ScrolledWidget(BoxWidget(.vertical, spacing: 6, [title, text]).styled("detail")).styled(
        "detail-pane")
      append(SplitWidget(.vertical, ScrolledWidget(list), pane, position: 480))
      Self.keepUpdating { [screen] in (title.text, text.text) = (screen.detail?.title, screen.detail?.text) }
    } else {
      append(ScrolledWidget(list))
    }
    for control in screen.controls { add(control, to: toolbar) }
    Self.keepUpdating { [status, screen] in status.text = screen.status }
  }

  /// Puts the caret in the page's field, or else gives its list the keyboard. Versions of GTK differ in their own choice.
  func takeFocus() { (firstField ?? list).grabFocus() }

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
      let field = FieldWidget(placeholder)
      field.onSubmit = { [unowned field] text in
        action(text)
        field.text = ""
      }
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
