import Foundation

/// What a section lets the user do with its items, beyond a tap, a trailing swipe and a move. `SectionHandlers` keeps
/// it apart, so that other sections do not pay to copy it.
@MainActor
package struct SectionInteractions {
  /// What a drag that leaves the list offers to other apps.
  package struct Export {
    package var texts: ((ItemBatch) -> [String])?
    package var files: ((ItemBatch) -> [URL])?
  }

  /// One of the section's `onDrop` or `onInsert` modifiers.
  package struct Receiver {
    /// Whether it takes drops between items, and not onto them.
    package var inserts: Bool
    package var valueType: Any.Type
    /// Both closures are given the item that the drop is onto or in front of, which is nil at the section's end.
    package var allows: (DragPayload, Any?) -> Bool
    package var perform: (DragPayload, Any?) -> Void
  }

  /// What a swipe from one edge does.
  package enum Swipe: Equatable {
    /// It shows buttons, and the row rests open. A pull right across may perform the first.
    case opens(allowsFull: Bool)
    /// A short pull performs the one action, and the row always closes.
    case short
  }

  package var leadingActions: ((Any) -> [RowAction]?)?
  package var leadingSwipe: Swipe = .opens(allowsFull: true)
  package var trailingSwipe: Swipe = .opens(allowsFull: true)
  package var menu: ((ItemBatch) -> [RowAction])?
  package var headerMenu: (() -> [RowAction])?
  package var deletion: Deletion?
  package var menuPreview: ((Any) -> ListRow?)?
  package var onActivate: ((Any) -> Void?)?
  /// Gives the text by which typing selects each of some items.
  package var typedNames: ((ItemBatch) -> [String])?
  /// Gives the line that copying puts on the clipboard for an item.
  package var copiedLine: ((Any) -> String?)?
  package var movesSelection: Bool = true
  package var export: Export?
  package var receivers: [Receiver] = []
  package var onDragRest: ((Any) -> Void?)?
}
