#if GTK
import CListwrightGTK
import Listwright

/// A list as a GTK 4 widget. It implements `GtkScrollable`, so it goes straight into a `GtkScrolledWindow`.
///
/// Its cells conform to ``WidgetBacked`` as well as `ListCell`. This object stays alive for as long as its widget
/// has a parent.
///
/// ```swift
/// let list = ListWidget()
/// list.show { ListSection("trees", items: ["Alder", "Birch", "Cedar"], cell: NameCell.self) }
/// WindowWidget("Trees", content: ScrolledWidget(list)).run()
/// ```
public final class ListWidget: BaseWidget, HostedList {
  let host: WidgetHost

  /// Creates an empty list.
  public init() {
    MainLoop.require()
    let host = WidgetHost()
    self.host = host
    super.init(host.canvas.widget)
    register(SwipeButtonCell.self)
    register(OverlayCell.self)
    register(TableRowCell.self)
    register(TableHeaderCell.self)
    registerFormCells()
  }

  isolated deinit { host.shutDown() }

  /// Gives the list the keyboard. One that is in no window yet takes it when it shows.
  override public func grabFocus() {
    // While a row has the list's focus, GTK can focus only that row.
    if gtk_widget_get_root(widget) == nil { super.grabFocus() } else { host.focus.take() }
  }

  /// The state behind the list's methods. Apps have no need of it.
  public var engine: ListEngine { host.engine }
}
#endif
