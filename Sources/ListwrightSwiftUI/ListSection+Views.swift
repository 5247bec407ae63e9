#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightUIKit
import SwiftUI

extension ListRow {
  /// Creates a row that shows a SwiftUI view. Unlike a bare view, it can have an id and modifiers, and has no margins of its own.
  public static func view(id: AnyHashable? = nil, @ViewBuilder _ content: () -> some View) -> ListRow {
    ListRow(content(), for: nil, id: id)
  }

  @usableFromInline
  init<Item>(for item: Item, view: @escaping (Item) -> some View) {
    self.init(ItemView(item: item, content: view), for: item)
  }

  /// The row is measured again when `item` changes, or for every description if that is nil or cannot be compared.
  private init(_ content: some View, for item: Any?, id: AnyHashable? = nil) {
    let view = AnyView(content)
    self = ListRow(ViewCell.self, ComparedContent(item), id: id).configure(ViewCell.self) { cell in
      cell.insets = .zero
      cell.show(view)
    }
  }
}

/// Runs the app's closure in a body, since SwiftUI follows only the state and the observable values that a body reads.
private struct ItemView<Item, Content: View>: View {
  let item: Item
  let content: (Item) -> Content

  var body: Content { content(item) }
}

extension ListSection where Cell == Never {
  /// Creates a section of `Identifiable` items, each shown as a SwiftUI view. Only visible items get one.
  @inlinable @inline(__always) @_disfavoredOverload
  public init(
    _ id: some Hashable, items: some RandomAccessCollection<Item>,
    @ViewBuilder view: @escaping (Item) -> some View
  ) where Item: Identifiable {
    self.init(id, items: items, row: { ListRow(for: $0, view: view) })
  }

  /// Creates a section of items identified by `id`, each shown as a SwiftUI view. Only visible items get one.
  ///
  /// For items that are their own ids, pass `\.self`.
  @inlinable @inline(__always) @_disfavoredOverload
  public init(
    _ id: some Hashable, items: some RandomAccessCollection<Item>,
    id itemID: @escaping (Item) -> some Hashable,
    @ViewBuilder view: @escaping (Item) -> some View
  ) {
    self.init(id, items: items, id: itemID, row: { ListRow(for: $0, view: view) })
  }

  /// Creates a section of a source's `Identifiable` items, each shown as a SwiftUI view once it is loaded.
  @_disfavoredOverload
  public init(
    _ id: some Hashable, source: some PagedRows<Item>, @ViewBuilder view: @escaping (Item) -> some View
  )
  where Item: Identifiable {
    self.init(id, source: source, row: { ListRow(for: $0, view: view) })
  }
}

extension ItemSection {
  /// Sets the room around each row's view. With nil it is that of a row of SwiftUI's `List`.
  public func rowInsets(_ insets: EdgeInsets?) -> Self {
    let room = insets.map { ListInsets($0) } ?? HostingRowCell.listInsets
    return settingUp { ($0 as? HostingRowCell)?.insets = room }
  }
}

extension ListInsets {
  init(_ insets: EdgeInsets) {
    self.init(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
  }
}
#endif
