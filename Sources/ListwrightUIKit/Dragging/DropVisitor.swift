#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Keeps one payload for a drag throughout its visit to a view.
@MainActor
struct DropVisitor {
  private weak var session: (any UIDropSession)?
  private var foreign: DragPayload?

  /// What UIKit is told of a drop that will be taken. Values that do not come from a list are only copied.
  static func operation(for session: any UIDropSession, isReordering: Bool) -> UIDropOperation {
    let isFromList = isReordering || session.localDragSession?.localContext is DragPayload
    return isFromList && session.allowsMoveOperation ? .move : .copy
  }

  mutating func payload(of visiting: any UIDropSession) -> DragPayload {
    if let own = visiting.localDragSession?.localContext as? DragPayload { return own }
    if let foreign, session === visiting { return foreign }
    let providers = visiting.items.map(\.itemProvider)
    let made = DragPayload(
      hasText: providers.contains { $0.holdsText }, hasFiles: providers.contains { $0.fileType != nil })
    (session, foreign) = (visiting, made)
    return made
  }
}
#endif
