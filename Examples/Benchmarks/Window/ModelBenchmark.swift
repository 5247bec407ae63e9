import CListwrightGTK
import Foundation
import ListwrightGTK

/// One edit of a million sorted and filtered rows, against GtkSortListModel over GtkFilterListModel in a GtkListView.
@MainActor
enum ModelBenchmark {
  private struct Part: Identifiable, Equatable {
    let id: Int

    var price: Int { (id + 1) * 7_919 % 1_000_003 }
  }

  /// How many rows an edit removes, and how many it puts in their place.
  private static let edits: [(name: String, removed: Int, added: Int)] = [
    ("changed", 1, 1), ("added", 0, 1), ("removed", 1, 0),
  ]
  private static let rowCount: Int = 1_000_000

  static func run() -> Bool {
    print("\nmodels: one edit of 1,000,000 sorted and filtered rows, until its frame is ready to draw")
    let (list, query) = (ListWidget(), ListQuery<Part>())
    var parts = ListArray((0..<rowCount).map(Part.init))
    query.order = [.ascending(\.price)]
    query.filter = { isShown(price: $0.price) }
    func show() {
      list.show(animated: false) {
        ListSection("parts", items: query.results(of: parts), cell: PriceCell.self)
      }
    }
    show()
    let store: OpaquePointer = g_list_store_new(g_object_get_type())
    splice(store, at: 0, removing: 0, adding: Array(parts))
    let sorted = makeModel(over: store)
    let factory = Contender.makeFactory(tag: 0, wraps: false) { item, _ in
      let text = String(ModelBenchmark.price(of: gtk_list_item_get_item(item)))
      gtk_label_set_text(OpaquePointer(gtk_list_item_get_child(item)), text)
    }
    let windows = [list, BaseWidget(gtk_list_view_new(gtk_no_selection_new(sorted), factory))].map {
      WindowWidget("Benchmark", width: 400, height: 800, content: ScrolledWidget($0))
    }
    defer { withExtendedLifetime(windows) {} }
    let timers = windows.map { window in
      window.present()
      return FrameTimer(window: window)
    }
    for timer in timers { for _ in 0..<20 { timer.frame() } }

    var nextID = rowCount
    for edit in edits {
      let changes = (0..<41).map { _ in
        nextID += 1
        return (index: nextID * 104_729 % (rowCount - 100), added: edit.added > 0 ? [Part(id: nextID)] : [])
      }
      let ours = changes.map { index, added in
        timers[0].frame {
          parts.replaceSubrange(index..<index + edit.removed, with: added)
          show()
        }
      }
      let theirs = changes.map { index, added in
        timers[1].frame { splice(store, at: index, removing: edit.removed, adding: added) }
      }
      ScrollBenchmark.report(
        "one \(edit.name) row, against GTK's models", ours.median(of: \.beforeDrawing),
        theirs.median(of: \.beforeDrawing), target: 0.1)
      ScrollBenchmark.report(
        "the part of that before the frame begins", ours.median(of: \.change), theirs.median(of: \.change),
        target: 0.1)
    }
    let theirPrices = (0..<g_list_model_get_n_items(sorted)).map { position in
      let item = g_list_model_get_item(sorted, position)
      defer { g_object_unref(item) }
      return price(of: item)
    }
    if query.results(of: parts).map(\.price) == theirPrices { return true }
    print("  WRONG: the two have different rows")
    return false
  }

  private nonisolated static let priceKey: GQuark = g_quark_from_string("price")

  private nonisolated static func isShown(price: Int) -> Bool { price % 10 != 0 }

  private nonisolated static func price(of item: UnsafeRawPointer?) -> Int {
    Int(bitPattern: g_object_get_qdata(UnsafeMutablePointer(OpaquePointer(item)), priceKey))
  }

  private static func splice(_ store: OpaquePointer, at index: Int, removing count: Int, adding parts: [Part])
  {
    var items: [UnsafeMutableRawPointer?] = parts.map { part in
      let item = g_object_new_with_properties(g_object_get_type(), 0, nil, nil)
      g_object_set_qdata(item, priceKey, UnsafeMutableRawPointer(bitPattern: part.price))
      return UnsafeMutableRawPointer(item)
    }
    g_list_store_splice(store, guint(index), guint(count), &items, guint(items.count))
    items.forEach(g_object_unref)
  }

  private static func makeModel(over store: OpaquePointer) -> OpaquePointer {
    let filter = gtk_custom_filter_new(
      { item, _ in ModelBenchmark.isShown(price: ModelBenchmark.price(of: item)) ? 1 : 0 }, nil, nil)
    let sorter = gtk_custom_sorter_new(
      { first, second, _ in
        gint((ModelBenchmark.price(of: first) - ModelBenchmark.price(of: second)).signum())
      },
      nil, nil)
    return gtk_sort_list_model_new(
      gtk_filter_list_model_new(store, UnsafeMutablePointer(filter)), UnsafeMutablePointer(sorter))
  }

  private final class PriceCell: LabelWidget, ListCell {
    static func make() -> PriceCell { PriceCell(wraps: false) }

    func configure(with part: Part) { text = String(part.price) }
  }
}
