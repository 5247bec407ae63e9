import Foundation

/// What a drag of the platform's own carries: items of a list in this app, or texts and files from another.
///
/// Items are a snapshot from when they were lifted. Nothing is read from them until somebody asks.
@MainActor
package final class DragPayload {
  package let hasText: Bool
  package let hasFiles: Bool
  /// How many items are carried. It is zero in a drag from another app.
  package let count: Int
  private let source: (items: ItemBatch, type: Any.Type, export: SectionInteractions.Export)?
  private var typedItems: Any?

  /// Another app's texts are empty until the host has read them, at the drop.
  package lazy var texts: [String] = source.flatMap { $0.export.texts?($0.items) } ?? []
  /// Another app's files are empty until the host has read them, at the drop.
  package lazy var files: [URL] = source.flatMap { $0.export.files?($0.items) } ?? []

  /// Creates the payload of a drag from another app.
  package init(hasText: Bool, hasFiles: Bool) {
    (self.hasText, self.hasFiles, count, source) = (hasText, hasFiles, 0, nil)
  }

  package init(_ items: ItemBatch, of type: Any.Type, export: SectionInteractions.Export) {
    (hasText, hasFiles, count) = (export.texts != nil, export.files != nil, items.count)
    source = (items, type, export)
  }

  /// Whether the drag comes from another app.
  package var isForeign: Bool { source == nil }

  /// Whether `values(_:)` can give values of a type.
  package func offers(_ type: Any.Type) -> Bool {
    type == source?.type || (type == String.self && hasText) || (type == URL.self && hasFiles)
  }

  /// The items if they are of the given type, or else the texts or the files if they are.
  func values<Value>(_ type: Value.Type) -> [Value] {
    guard let source, type == source.type else {
      return (type == String.self ? texts as? [Value] : type == URL.self ? files as? [Value] : nil) ?? []
    }
    let items = typedItems as? [Value] ?? source.items.items(type)
    typedItems = items
    return items
  }
}
