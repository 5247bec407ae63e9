#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Forwards the drags that come over a `ListScrollView`, from itself, from another list or from another app.
@MainActor
final class SystemDrop: NSObject, UIDropInteractionDelegate {
  private weak var list: ListScrollView?
  private let source: SystemDrag
  private var visitor: DropVisitor = DropVisitor()

  init(_ list: ListScrollView) {
    self.list = list
    source = SystemDrag(list)
    super.init()
    list.addInteraction(UIDropInteraction(delegate: self))
  }

  func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    source.staysInList || list?.engine.input.acceptsDrop(of: visitor.payload(of: session)) == true
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
    -> UIDropProposal
  {
    guard let list else { return UIDropProposal(operation: .cancel) }
    let point = list.viewportPoint(session.location(in: list))
    let isTaken =
      source.staysInList || list.engine.input.moveDrop(of: visitor.payload(of: session), to: point)
    return UIDropProposal(
      operation: isTaken ? DropVisitor.operation(for: session, isReordering: source.staysInList) : .cancel)
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidExit session: any UIDropSession) {
    list?.engine.input.cancelDrop()
  }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    guard let list, !source.staysInList else { return source.end(isCancelled: false) }
    let payload = visitor.payload(of: session)
    guard let drop = list.engine.input.drop(payload, at: list.viewportPoint(session.location(in: list)))
    else {
      return
    }
    DropReader.read(session, into: payload, wantsFiles: drop.wantsFiles, for: list, then: drop.deliver)
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnd session: any UIDropSession) {
    visitor = DropVisitor()
    list?.engine.input.cancelDrop()
  }
}
#endif
