#if GTK
import CListwrightGTK
import ListwrightGTK
import Observation
import XCTest

final class NameCell: LabelWidget, ListCell {
  static func make() -> NameCell { NameCell(wraps: true).styled("name") }
  func configure(with name: String) { text = name }
}

final class ContactCell: GridWidget, ListCell {
  private let name = LabelWidget()

  static func make() -> ContactCell { ContactCell() }

  init() {
    name.isSingleLine = true
    super.init(spacing: 8, rows: [[IconWidget("avatar-default-symbolic", size: 32), name.expanded()]])
  }

  func configure(with text: String) { name.text = text }
}

final class ProgressCell: ListCell, WidgetBacked {
  let widget: UnsafeMutablePointer<GtkWidget> = gtk_progress_bar_new()

  static func make() -> ProgressCell { ProgressCell() }
  init() { g_object_ref_sink(widget) }
  isolated deinit { g_object_unref(widget) }

  func configure(with fraction: Double) {
    gtk_progress_bar_set_fraction(OpaquePointer(widget), fraction)
  }
}

/// The samples of docs/gtk.md.
@preconcurrency @MainActor
final class GuideTests: ListTestCase {
  @MainActor @Observable final class Chat {
    var showsLatestButton = false
    var sent: [String] = []

    func send(_ text: String) { sent.append(text) }
    func showLatest() { showsLatestButton = false }
  }

  func testTheFirstAppRunsUntilItsWindowCloses() {
    Task {
      eventually(Accessible.all(in: "Trees").contains { $0.name == "Birch" })
      Desktop.click(100, 60)
      eventually(Accessible.all(in: "Trees").last { $0.role == "label" }?.name == "Birch")
      let windows = gtk_window_list_toplevels()
      g_list_foreach(
        windows, { window, _ in gtk_window_close(window?.assumingMemoryBound(to: GtkWindow.self)) }, nil)
      g_list_free(windows)
    }

    StyleSheet.add(".name { padding: 12px; }")
    let title = LabelWidget("Pick a tree")
    let list = ListWidget()
    list.accessibleName = "Trees"
    list.show {
      ListSection("trees", items: ["Alder", "Birch", "Cedar"], cell: NameCell.self)
        .onSelect { name in title.text = name }
    }
    WindowWidget("Trees", content: BoxWidget(.vertical, [ScrolledWidget(list), title])).run()

    XCTAssertEqual(title.text, "Birch")
  }

  func testALabelOfASingleLineIsNoTallerForItsLineBreaks() throws {
    let texts = ["Ada", "a\nb\nc\nd\ne"]
    list.show { ListSection("contacts", items: texts, cell: ContactCell.self) }
    subject.settle()
    XCTAssertEqual(
      try XCTUnwrap(list.frame(of: texts[1], in: "contacts")).height,
      list.frame(of: "Ada", in: "contacts")?.height)
  }

  func testAWidgetFollowsAnObservableValue() {
    let chat = Chat()
    let field = FieldWidget("Message")
    field.onSubmit = { [unowned field] text in
      chat.send(text)
      field.text = ""
    }
    let button = ButtonWidget("Latest") { chat.showLatest() }
    let bar = BoxWidget(.horizontal, spacing: 8, [field.expanded(), button])
    let task = Task {
      for await shows in Observations({ chat.showsLatestButton }) { button.isVisible = shows }
    }
    defer { task.cancel() }
    expect(button.isVisible, becomes: false)
    chat.showsLatestButton = true
    expect(button.isVisible, becomes: true)
    field.text = "Hello"
    field.onSubmit?(field.text)
    XCTAssertEqual(chat.sent + [field.text], ["Hello", ""])
    withExtendedLifetime(bar) {}
  }

  func testACellNeedsNoWrapper() {
    list.show { ListSection("downloads", items: [0.25, 0.5], cell: ProgressCell.self) }
    XCTAssertEqual(accessibles("progress bar").count, 2)
  }
}
#endif
