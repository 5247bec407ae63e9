import ListwrightGTK
import Observation

/// A running page: a toolbar with the screen's title and controls, and its list.
final class PageView: BoxWidget {
  let list: ListWidget = ListWidget()
  let screen: any Screen
  let toolbar: Toolbar
  private var sideSplit: SideSplit?
  private var firstField: BaseWidget?

  /// A page narrower than this has the CSS class `narrow`, and its side list above its own.
  private static let narrowWidth: Int = 520

  init(_ page: Page) {
    StyleSheet.add(page.style)
    list.accessibleName = page.title
    list.register(HeadingCell.self)
    list.register(EmptyNoticeCell.self)
    screen = page.start(list)
    toolbar = Toolbar(title: page.title)
    super.init(.vertical, [toolbar])
    styled("page").styled(page.name)

    if let sideList = screen.sideList as? ListWidget {
      let split = SideSplit(side: sideList, main: list)
      append(split)
      sideSplit = split
    } else if screen.detail != nil {
      let (title, text) = (LabelWidget().styled("name"), LabelWidget(wraps: true))
      let pane = ScrolledWidget(BoxWidget(.vertical, spacing: 6, [title, text]).styled("detail")).styled(
        "detail-pane")
      append(SplitWidget(.vertical, ScrolledWidget(list), pane, position: 480))
      Self.keepUpdating { [screen] in (title.text, text.text) = (screen.detail?.title, screen.detail?.text) }
    } else {
      append(ScrolledWidget(list))
    }
    for control in screen.controls { add(control) }
    Self.keepUpdating { [toolbar, screen] in toolbar.status.text = screen.status }
  }

  /// Arranges the page for a width. Without a sidebar beside it, the page offers a button that opens one.
  func fit(width: Int, hasSidebar: Bool) {
    let isNarrow: Bool = width < Self.narrowWidth
    styled("narrow", isNarrow)
    sideSplit?.isStacked = isNarrow
    toolbar.screensButton.isVisible = !hasSidebar
    toolbar.fit(width: width)
  }

  /// Puts the caret in the page's field, or else gives its list the keyboard. Versions of GTK differ in their own choice.
  func takeFocus() { (firstField ?? list).grabFocus() }

  private func add(_ control: ScreenControl) {
    switch control {
    case .button(let title, let action):
      toolbar.add(ButtonWidget(title, onClick: action))
    case .iconButton(let title, let icon, let action):
      let button = ButtonWidget(title, onClick: action)
      toolbar.add(button)
      Self.keepUpdating { button.icon = icon() }
    case .toggle(let title, let action):
      toolbar.add(ToggleButton(title, onChange: action))
    case .search(let placeholder, let action):
      let field = SearchWidget(placeholder, onChange: action)
      toolbar.add(search: field)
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
