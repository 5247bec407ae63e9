#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightUIKit
import SwiftUI

extension ListRow {
  /// Creates a row that shows a SwiftUI view. It can be a header, a footer or a placeholder too.
  public static func view(id: AnyHashable? = nil, @ViewBuilder _ content: () -> some View) -> ListRow {
    ListRow(content(), for: nil, id: id)
  }

  /// The row is measured again when `item` changes, or for every description if that is nil or cannot be compared.
  @usableFromInline
  init(_ content: some View, for item: Any?, id: AnyHashable? = nil) {
    let view = AnyView(content)
    self = ListRow(ViewCell.self, ComparedContent(item), id: id).configure(ViewCell.self) { $0.show(view) }
  }
}

extension ListSection where Cell == Never {
  /// Creates a section of `Identifiable` items, each shown as a SwiftUI view. Only visible items get one.
  @inlinable @inline(__always) @_disfavoredOverload
  public init(
    _ id: some Hashable, items: some RandomAccessCollection<Item>,
    @ViewBuilder view: @escaping (Item) -> some View
  ) where Item: Identifiable {
    self.init(id, items: items, row: { ListRow(view($0), for: $0) })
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
    self.init(id, items: items, id: itemID, row: { ListRow(view($0), for: $0) })
  }
}
#endif
