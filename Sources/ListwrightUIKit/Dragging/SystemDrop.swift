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
    let payload = visitor.payload(of: session)
    // A list also follows a drag that only a list in one of its cells could take, so that it can scroll for it.
    return source.staysInList
      || list?.firstView { ($0 as? ListScrollView)?.engine.input.acceptsDrop(of: payload) == true } != nil
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
    -> UIDropProposal
  {
    guard let list else { return UIDropProposal(operation: .cancel) }
    let point = list.viewportPoint(session.location(in: list))
    let payload = visitor.payload(of: session)
    let isTaken = source.staysInList || list.engine.input.moveDrop(of: payload, to: point)
    if !source.staysInList {
      // UIKit tells only the innermost view that handles a drag.
      for outer in outerLists + (list.engine.input.acceptsDrop(of: payload) ? [] : [list]) {
        outer.engine.input.passDrop(at: outer.viewportPoint(session.location(in: outer)))
      }
    }
    return UIDropProposal(
      operation: isTaken ? DropVisitor.operation(for: session, isReordering: source.staysInList) : .cancel)
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidExit session: any UIDropSession) {
    leave()
  }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    guard let list, !source.staysInList else { return source.end(isCancelled: false) }
    defer { leave() }
    let payload = visitor.payload(of: session)
    guard let drop = list.engine.input.drop(payload, at: list.viewportPoint(session.location(in: list)))
    else {
      return
    }
    DropReader.read(session, into: payload, wantsFiles: drop.wantsFiles, for: list, then: drop.deliver)
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnd session: any UIDropSession) {
    visitor = DropVisitor()
    leave()
  }

  private var outerLists: [ListScrollView] {
    list.map { Array(sequence(first: $0) { $0.enclosingCell?.list }.dropFirst()) } ?? []
  }

  private func leave() {
    list?.engine.input.cancelDrop()
    for outer in outerLists { outer.engine.input.cancelDrop() }
  }
}
#endif
