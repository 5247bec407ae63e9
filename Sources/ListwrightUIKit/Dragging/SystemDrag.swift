#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Starts the drags of a `ListScrollView` that go through UIKit's drag system.
///
/// Those are the drags of items that can leave the list, and of items that can be reordered and also have a menu.
/// UIKit lets only its own drag begin from the long press that opens a menu.
@MainActor
final class SystemDrag: NSObject, UIDragInteractionDelegate {
  /// Whether the drag under way is the engine's own reordering, for which UIKit only follows the finger.
  private(set) var isReordering: Bool = false
  private weak var list: ListScrollView?
  private var lifted: (key: ItemKey, point: ListPoint, leavesList: Bool)?

  init(_ list: ListScrollView) {
    self.list = list
    super.init()
    let interaction = UIDragInteraction(delegate: self)
    // The default depends on the device.
    interaction.isEnabled = true
    list.addInteraction(interaction)
  }

  static func begins(at point: ListPoint, in input: any ListInput) -> Bool {
    if input.dragOut.canBegin(at: point) { return true }
    guard input.canDrag(at: point), !input.hasHandle(at: point), let view = input.view(at: point) else {
      return false
    }
    return !input.menus.entries(for: view).isEmpty
  }

  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession)
    -> [UIDragItem]
  {
    guard let list else { return [] }
    let (input, point) = (list.engine.input, list.viewportPoint(session.location(in: list)))
    guard Self.begins(at: point, in: input), let key = list.item(at: point) else { return [] }
    // UIKit asks at every long press, and says nothing more if no drag follows. So the rows are not left dimmed.
    let payload = input.dragOut.begin(at: point)
    input.dragOut.end()
    (lifted, session.localContext) = ((key, point, payload != nil), payload)
    if let payload { return payload.makeDragItems(reportingTo: list) }
    let item = UIDragItem(itemProvider: NSItemProvider())
    // The engine draws the row that is being moved.
    item.previewProvider = { nil }
    return [item]
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, previewForLifting item: UIDragItem, session: any UIDragSession
  )
    -> UITargetedDragPreview?
  {
    lifted.flatMap { list?.container(of: $0.key) }.map { UITargetedDragPreview(view: $0) }
  }

  func dragInteraction(_ interaction: UIDragInteraction, sessionWillBegin session: any UIDragSession) {
    guard let list, let lifted, let point = point(in: lifted.key, near: lifted.point, of: list) else {
      return
    }
    if lifted.leavesList {
      if let payload = list.engine.input.dragOut.begin(at: point) { session.localContext = payload }
    } else {
      isReordering = list.engine.input.beginDrag(at: point)
    }
  }

  func dragInteraction(_ interaction: UIDragInteraction, sessionDidMove session: any UIDragSession) {
    if isReordering, let list {
      list.engine.input.moveDrag(to: list.viewportPoint(session.location(in: list)))
    }
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
  ) {
    endReordering(isCancelled: true)
    list?.engine.input.dragOut.end()
  }

  func endReordering(isCancelled: Bool) {
    guard isReordering else { return }
    isReordering = false
    list?.engine.input.endDrag(isCancelled: isCancelled)
  }

  /// A point that is in an item, which an update may have moved while its menu was open.
  private func point(in key: ItemKey, near point: ListPoint, of list: ListScrollView) -> ListPoint? {
    let center = list.frame(of: key.id, in: key.section).map {
      ListPoint(x: $0.x + $0.width / 2, y: $0.y + $0.height / 2)
    }
    return [point, center].compactMap { $0 }.first { list.item(at: $0) == key }
  }
}
#endif
