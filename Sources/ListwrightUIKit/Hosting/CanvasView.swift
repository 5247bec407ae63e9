#if canImport(UIKit)
import Listwright
import UIKit

/// Holds the cells, apart from the scroll view's own subviews, and gives VoiceOver their order.
final class CanvasView: UIView {
  private(set) weak var list: ListScrollView?
  /// The container that has the focus of VoiceOver or Switch Control.
  private(set) weak var accessibilityFocus: CellContainer?
  /// The containers that take input, in reading order.
  private var readingOrder: [CellContainer] = []
  /// The same containers, with the topmost first.
  private var hitTestOrder: [CellContainer] = []
  private var focusTarget: ActionTarget?

  init(list: ListScrollView) {
    self.list = list
    super.init(frame: .zero)
    accessibilityContainerType = .list
    let target = ActionTarget { [weak self] in self?.focusDidMove($0 as? Notification) }
    focusTarget = target
    NotificationCenter.default.addObserver(
      target, selector: ActionTarget.selector, name: UIAccessibility.elementFocusedNotification, object: nil)
  }

  required init?(coder: NSCoder) { nil }

  func attach(_ cell: UIView) -> CellContainer {
    let container = CellContainer(cell)
    addSubview(container)
    return container
  }

  func show(_ scene: HostScene) {
    frame = CGRect(origin: .zero, size: CGSize(scene.contentSize))
    let placements: [Placement] = scene.placements
    hitTestOrder = []
    let backToFront: [Int] = placements.indices.sorted {
      (placements[$0].depth, $0) < (placements[$1].depth, $1)
    }
    for (rank, index) in backToFront.enumerated() {
      guard let container = placements[index].view as? CellContainer else { continue }
      container.place(placements[index], rank: rank)
      if placements[index].role != .decoration { hitTestOrder.append(container) }
    }
    hitTestOrder.reverse()

    let inOrder: [CellContainer] = placements.compactMap {
      $0.role == .decoration ? nil : $0.view as? CellContainer
    }
    guard inOrder != readingOrder else { return }
    readingOrder = inOrder
    accessibilityElements = inOrder
    if UIAccessibility.isVoiceOverRunning {
      UIAccessibility.post(notification: .layoutChanged, argument: nil)
    }
  }

  /// Finds the topmost cell at a point. UIKit's own search would follow the order of the subviews instead of their
  /// depth, and would miss those outside the bounds.
  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    for container in hitTestOrder {
      if let hit = container.hitTest(convert(point, to: container), with: event) { return hit }
    }
    return nil
  }

  /// Scrolls the row that VoiceOver has reached fully into view, so that the next row gets a cell and can be
  /// reached too.
  private func focusDidMove(_ notification: Notification?) {
    var element: Any? = notification?.userInfo?[UIAccessibility.focusedElementUserInfoKey]
    while let inner = element as? UIAccessibilityElement {
      element = inner.accessibilityContainer
    }
    accessibilityFocus = (element as? UIView).flatMap { view in
      readingOrder.first { view.isDescendant(of: $0) }
    }
    if let accessibilityFocus { list?.engine.input.reveal(accessibilityFocus) }
  }
}
#endif
