import CListwrightGTK
import ListwrightGTK

/// The window: the sidebar, and beside it the chosen page. A narrow window shows one of the two at a time.
final class GalleryWindow: WindowWidget {
  /// In a window narrower than this, the sidebar folds away.
  private static let foldingWidth: Int = 720

  private let sidebar: Sidebar
  /// Holds the pages that have been shown. A `GtkStack` would leave the hidden ones for screen readers to find.
  private let pageBox: BoxWidget = BoxWidget(.vertical).styled("pages")
  private var views: [String: PageView] = [:]
  private var shownView: PageView?
  private let firstPage: Page?
  private var width: Int = 960

  private var isFolded: Bool { width < Self.foldingWidth }

  init(pages: [Page], isDark: Bool?) {
    Theme.install(isDark: isDark)
    sidebar = Sidebar(pages: pages)
    firstPage = pages.first
    let reader = WidthReader(
      BoxWidget(.horizontal, [sidebar, pageBox.expanded()]), leastWidth: 360, leastHeight: 360)
    super.init("Listwright Gallery", width: Double(width), height: 680, content: reader)
    reader.onChange = { [weak self] in self?.resize(to: $0) }
    sidebar.onSelect = { [unowned self] page in
      shownView?.isVisible = false
      shownView = view(of: page)
      shownView?.isVisible = true
      fitShownView()
    }
    sidebar.onDone = { [unowned self] in if isFolded { closeSidebar() } }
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

  private func resize(to newWidth: Int) {
    let wasFolded: Bool = isFolded
    width = newWidth
    if isFolded != wasFolded {
      pageBox.isVisible = true
      // The focus must not stay in what is about to be hidden.
      let leaving: BaseWidget? = isFolded ? sidebar : shownView?.toolbar.screensButton
      if leaving?.holdsFocus == true { shownView?.takeFocus() }
      sidebar.fillsWindow = isFolded
      sidebar.isVisible = !isFolded
    }
    fitShownView()
  }

  private func fitShownView() {
    shownView?.fit(width: isFolded ? width : width - Sidebar.width, hasSidebar: !isFolded)
  }

  private func openSidebar() {
    sidebar.isVisible = true
    sidebar.takeFocus()
    pageBox.isVisible = false
  }

  private func closeSidebar() {
    pageBox.isVisible = true
    shownView?.takeFocus()
    sidebar.isVisible = false
  }

  private func view(of page: Page) -> PageView {
    if let view = views[page.name] { return view }
    let view = PageView(page)
    view.toolbar.screensButton.onClick = { [unowned self] in openSidebar() }
    views[page.name] = view
    pageBox.append(view)
    return view
  }
}
