#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Starts the drags of a `ListScrollView` that go through UIKit's drag system.
///
/// Those are the drags of items that can leave the list, and any gesture that begins with a long press on a row that
/// also has a menu. UIKit lets only its own drag begin from the long press that opens a menu.
@MainActor
final class SystemDrag: NSObject, UIDragInteractionDelegate {
  private var gesture: (any GestureHandle)?
  private weak var list: ListScrollView?
  private var lifted: (key: ItemKey, point: ListPoint)?

  init(_ list: ListScrollView) {
    self.list = list
    super.init()
    let interaction = UIDragInteraction(delegate: self)
    // The default depends on the device.
    interaction.isEnabled = true
    list.addInteraction(interaction)
  }

  /// Whether the drag under way is a gesture within the list, for which UIKit only follows the finger.
  var staysInList: Bool { gesture != nil && gesture?.payload == nil }

  static func begins(at point: ListPoint, in input: any ListInput) -> Bool {
    guard let scope = input.scope(of: start(at: point)) else { return false }
    return scope == .platform || !ListMenus.entries(at: point, in: input).isEmpty
  }

  private static func start(at point: ListPoint) -> GestureStart {
    GestureStart(.longPress, at: point, by: .finger)
  }

  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession)
    -> [UIDragItem]
  {
    guard let list else { return [] }
    let (input, point) = (list.engine.input, list.viewportPoint(session.location(in: list)))
    guard Self.begins(at: point, in: input), let key = list.item(at: point) else { return [] }
    lifted = (key, point)
    if input.scope(of: Self.start(at: point)) == .platform {
      // UIKit asks at every long press, and says nothing more if no drag follows. So the rows are not left dimmed.
      let trial = input.begin(Self.start(at: point))
      trial?.end(isCancelled: true)
      session.localContext = trial?.payload
      return trial?.payload?.makeDragItems(reportingTo: list) ?? []
    }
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
    gesture = list.engine.input.begin(Self.start(at: point))
    if let payload = gesture?.payload { session.localContext = payload }
  }

  func dragInteraction(_ interaction: UIDragInteraction, sessionDidMove session: any UIDragSession) {
    if let list { gesture?.move(to: list.viewportPoint(session.location(in: list))) }
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
  ) {
    end(isCancelled: true)
  }

  func end(isCancelled: Bool) { gesture.take()?.end(isCancelled: isCancelled) }

  /// A point that is in an item, which an update may have moved while its menu was open.
  private func point(in key: ItemKey, near point: ListPoint, of list: ListScrollView) -> ListPoint? {
    let center = list.frame(of: key.id, in: key.section).map {
      ListPoint(x: $0.x + $0.width / 2, y: $0.y + $0.height / 2)
    }
    return [point, center].compactMap { $0 }.first { list.item(at: $0) == key }
  }
}
#endif
