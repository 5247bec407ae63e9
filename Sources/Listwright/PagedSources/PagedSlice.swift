/// What a section can load its rows from: a whole ``PagedSource``, or a ``PagedSlice`` of one.
@MainActor
public protocol PagedRows<Item> {
  /// The type of the items.
  associatedtype Item

  /// The rows, as a section takes them. Apps have no need of it.
  var slice: PagedSlice<Item> { get }
}

/// A run of a ``PagedSource``'s rows. All the slices of a source share its pages, and its limit on them.
///
/// ```swift
/// for day in days { ListSection(day, source: visits[day.range]) }
/// ```
@MainActor
public struct PagedSlice<Item>: PagedRows {
  let store: PageStore
  /// It is nil for all of the source, however many rows that comes to have.
  let range: Range<Int>?

  /// The slice itself.
  public var slice: PagedSlice<Item> { return self }
}

extension PagedSource: PagedRows {
  /// All the rows, as a section takes them. Apps have no need of it.
  public var slice: PagedSlice<Item> { PagedSlice(store: store, range: nil) }

  /// The rows at some indices. Any part of the range that is beyond the source is left out, with a diagnostic.
  ///
  /// When the data changes, call ``invalidate(count:)`` and show the new ranges. Each section keeps its old rows until the
  /// new ones have come.
  ///
  /// Data that changes during a load can put a row in a neighbouring slice until the next reload.
  public subscript(range: Range<Int>) -> PagedSlice<Item> {
    if range.lowerBound < 0 || range.upperBound > store.count {
      store.readers.report(
        cause: "A slice reaches beyond the source's \(store.count) rows, so that part is left out.",
        fix: "Give the source its new count before you show the slices.")
    }
    return PagedSlice(store: store, range: range)
  }
}
