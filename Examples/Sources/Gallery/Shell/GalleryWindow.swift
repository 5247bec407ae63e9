import CListwrightGTK
import ListwrightGTK

/// The window: the sidebar, and beside it the chosen page.
final class GalleryWindow: WindowWidget {
  private let sidebar: Sidebar
  private let stack: BaseWidget = BaseWidget(gtk_stack_new())
  private var views: [String: PageView] = [:]
  private let firstPage: Page?

  init(pages: [Page], isDark: Bool?) {
    Theme.install(isDark: isDark)
    sidebar = Sidebar(pages: pages)
    firstPage = pages.first
    let content = BoxWidget(.horizontal, [sidebar, stack.expanded()])
    super.init("Listwright Gallery", width: 960, height: 680, content: content)
    gtk_stack_set_hhomogeneous(stack.opaque, 0)
    sidebar.onSelect = { [unowned self] page in
      gtk_stack_set_visible_child(stack.opaque, view(of: page).widget)
    }
    let quit: OpaquePointer = gtk_shortcut_controller_new()
    gtk_shortcut_controller_add_shortcut(
      quit,
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>q"), gtk_named_action_new("window.close")))
    gtk_widget_add_controller(widget, quit)
  }

  @discardableResult
  func show(_ page: Page) -> PageView {
    sidebar.select(page)
    return view(of: page)
  }

  /// Handles events until the window closes or the program is asked to end.
  func run(showing page: Page?) {
    if let page = page ?? firstPage { show(page).takeFocus() }
    for signal in [SIGINT, SIGTERM] {
      g_unix_signal_add(
        signal,
        { window in
          gtk_window_close(window?.assumingMemoryBound(to: GtkWindow.self))
          return 0
        }, widget)
    }
    run()
    for view in views.values { view.screen.close() }
  }

  private func view(of page: Page) -> PageView {
    if let view = views[page.name] { return view }
    let view = PageView(page)
    views[page.name] = view
    gtk_stack_add_titled(stack.opaque, view.widget, page.name, page.title)
    return view
  }
}
