#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// The drag delegate and the drop delegate of a presenter's collection view.
@MainActor
final class PresenterDragging: NSObject, UICollectionViewDragDelegate, UICollectionViewDropDelegate {
  /// What letting go would do now.
  private struct Landing {
    var intent: UICollectionViewDropProposal.Intent
    var wantsFiles: Bool = false
    var deliver: () -> Bool
  }

  weak var presenter: CollectionViewPresenter?
  /// Whether UIKit may be moving a cell of this view about, so that updates must wait.
  private(set) var isReordering: Bool = false
  private weak var ownSession: (any UIDragSession)?
  private var lifted: (key: ItemKey, carried: Set<ItemKey>)?
  private var visitor: DropVisitor = DropVisitor()
  private var landing: Landing?

  func collectionView(
    _ collectionView: UICollectionView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath
  ) -> [UIDragItem] {
    guard let presenter, let item = presenter.item(at: indexPath) else { return [] }
    (ownSession, lifted) = (session, (item.key, [item.key]))
    guard let export = item.interactions.export else {
      return presenter.moveRules(at: indexPath) == nil ? [] : [UIDragItem(itemProvider: NSItemProvider())]
    }
    let carried = presenter.targets(of: item) { $0.interactions.export != nil }
    let payload = DragPayload(ItemBatch(carried), of: item.section.description.items.itemType, export: export)
    (lifted, session.localContext) = ((item.key, Set(carried.map(\.key))), payload)
    return payload.makeDragItems(reportingTo: presenter)
  }

  func collectionView(_ collectionView: UICollectionView, dragSessionWillBegin session: any UIDragSession) {
    isReordering = liftedRules != nil
  }

  func collectionView(_ collectionView: UICollectionView, dragSessionDidEnd session: any UIDragSession) {
    (isReordering, ownSession, lifted) = (false, nil, nil)
    presenter?.presentation.onChange()
  }

  func collectionView(
    _ collectionView: UICollectionView, dropSessionDidUpdate session: any UIDropSession,
    withDestinationIndexPath destinationIndexPath: IndexPath?
  ) -> UICollectionViewDropProposal {
    // UIKit names no position past the last item.
    let end = presenter?.sections.enumerated().reversed().first {
      $0.element.model.description.role == .content
    }
    .map { IndexPath(item: $1.items.count, section: $0) }
    landing = (destinationIndexPath ?? end).flatMap {
      landing(of: session, at: $0, isAtEnd: destinationIndexPath == nil)
    }
    return UICollectionViewDropProposal(
      operation: landing == nil ? .cancel : DropVisitor.operation(for: session, isReordering: isReordering),
      intent: landing?.intent ?? .unspecified)
  }

  /// UIKit does not call this for one item that is reordered within the view. It tells the data source instead.
  func collectionView(
    _ collectionView: UICollectionView, performDropWith coordinator: any UICollectionViewDropCoordinator
  ) {
    guard let presenter, let landing = landing.take() else { return }
    let session = coordinator.session
    guard session.localDragSession !== ownSession || ownSession == nil else {
      _ = landing.deliver()
      return
    }
    DropReader.read(
      session, into: visitor.payload(of: session), wantsFiles: landing.wantsFiles, for: presenter,
      then: landing.deliver)
  }

  func collectionView(_ collectionView: UICollectionView, dropSessionDidEnd session: any UIDropSession) {
    (visitor, landing) = (DropVisitor(), nil)
  }

  private var liftedRules: MoveRules? {
    lifted.flatMap { presenter?.indexPath(of: $0.key.id, in: $0.key.section) }.flatMap {
      presenter?.moveRules(at: $0)
    }
  }

  private func landing(of session: any UIDropSession, at path: IndexPath, isAtEnd: Bool) -> Landing? {
    guard let presenter, let section = presenter.section(at: path.section)?.model.description else {
      return nil
    }
    let isOwn = ownSession != nil && session.localDragSession === ownSession
    let (payload, item) = (visitor.payload(of: session), presenter.item(at: path))
    let isCarried = isOwn && item.map { lifted?.carried.contains($0.key) } == true
    let onto = item == nil || isCarried ? nil : receive(payload, in: section.id, at: item?.id, inserts: false)
    var between: Landing?
    if isOwn, section.handlers.onMove != nil, let rules = liftedRules {
      // While UIKit moves one cell about, it names the position that the cell would end up at.
      let target = session.items.count == 1 && !isAtEnd ? path.position : rules.target(before: path.position)
      let move = Landing(intent: .insertAtDestinationIndexPath) {
        rules.perform(to: target)
        return true
      }
      between = rules.allows(target) ? move : nil
    } else {
      between = receive(payload, in: section.id, at: item?.id, inserts: true)
    }
    guard onto != nil, between != nil, let cell = presenter.collectionView.cellForItem(at: path) else {
      return onto ?? between
    }
    let middle = cell.bounds.insetBy(
      dx: presenter.axis == .vertical ? 0 : cell.bounds.width / 4,
      dy: presenter.axis == .vertical ? cell.bounds.height / 4 : 0)
    return middle.contains(session.location(in: cell)) ? onto : between
  }

  /// The drop onto an item or in front of it, or with a nil id at the section's end, if the app takes it.
  private func receive(_ payload: DragPayload, in sectionID: AnyHashable, at id: AnyHashable?, inserts: Bool)
    -> Landing?
  {
    // The list may be updated before the values arrive, so the item is found again and the app is asked again.
    let find = { [weak presenter] (type: Any.Type?) -> (SectionInteractions.Receiver, Any?)? in
      guard
        let section = presenter?.sections.first(where: { $0.model.description.id == sectionID })?.model
          .description
      else { return nil }
      let value = id.flatMap(section.items.index(of:)).map(section.items.item(at:))
      let receiver = section.handlers.interactions.receivers.first {
        $0.inserts == inserts && (type == nil || $0.valueType == type) && payload.offers($0.valueType)
          && $0.allows(payload, value)
      }
      return id != nil && value == nil ? nil : receiver.map { ($0, value) }
    }
    guard let type = find(nil)?.0.valueType else { return nil }
    let wantsFiles = type != String.self
    return Landing(
      intent: inserts ? .insertAtDestinationIndexPath : .insertIntoDestinationIndexPath,
      wantsFiles: wantsFiles
    ) {
      guard !payload.isForeign || !(wantsFiles ? payload.files.isEmpty : payload.texts.isEmpty),
        let (receiver, value) = find(type)
      else { return false }
      receiver.perform(payload, value)
      return true
    }
  }
}
#endif
