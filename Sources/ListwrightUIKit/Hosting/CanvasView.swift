#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Holds the cells, apart from the scroll view's own subviews, and gives VoiceOver their order.
final class CanvasView: UIView {
  /// The canvas moves along the content in steps of this many points.
  private static var step: CGFloat { 4_096 }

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

  /// The colour that shows behind the rows.
  var backdropColor: UIColor {
    sequence(first: self as UIView, next: \.superview).lazy.compactMap(\.backgroundColor).first
      ?? .systemBackground
  }

  /// The container of the field that has the keyboard, if one has.
  var editedContainer: CellContainer? { readingOrder.first { $0.firstResponderWithin != nil } }

  /// - Parameter visible: The part of the content that the list will show.
  func show(_ scene: HostScene, around visible: CGRect) {
    let origin = cover(visible, of: CGSize(scene.contentSize))
    let tappable = list?.engine.tappableViews ?? []
    let isMirrored = list?.isRightToLeft == true
    let placements: [Placement] = scene.placements
    hitTestOrder = []
    let backToFront: [Int] = placements.indices.sorted {
      (placements[$0].depth, $0) < (placements[$1].depth, $1)
    }
    for (rank, index) in backToFront.enumerated() {
      guard let container = placements[index].view as? CellContainer else { continue }
      container.isListMirrored = isMirrored
      container.place(placements[index], rank: rank, origin: origin)
      container.describe(
        isHeader: placements[index].role == .header, isButton: tappable.contains(ObjectIdentifier(container)))
      if placements[index].role != .decoration { hitTestOrder.append(container) }
    }
    hitTestOrder.reverse()

    let inOrder: [CellContainer] = placements.compactMap {
      $0.role == .decoration ? nil : $0.view as? CellContainer
    }
    guard inOrder != readingOrder else { return }
    readingOrder = inOrder
    accessibilityElements = inOrder
    if accessibilityFocus.map(inOrder.contains) == false { accessibilityFocus = nil }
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

  /// Lays the canvas over the content near the viewport, and returns its origin.
  ///
  /// A view's centre and size become constants in Auto Layout, whose limit a long list passes. A transform does not.
  private func cover(_ visible: CGRect, of content: CGSize) -> CGPoint {
    func start(_ edge: CGFloat) -> CGFloat { max(0, (edge / Self.step).rounded(.down) - 1) * Self.step }
    let origin = CGPoint(x: start(visible.minX), y: start(visible.minY))
    let size = CGSize(
      width: max(0, min(content.width - origin.x, visible.width + 3 * Self.step)),
      height: max(0, min(content.height - origin.y, visible.height + 3 * Self.step)))
    setFarFrame(CGRect(origin: origin, size: size))
    return origin
  }

  /// Scrolls the row that VoiceOver has reached fully into view, so that the next row gets a cell and can be
  /// reached too.
  private func focusDidMove(_ notification: Notification?) {
    var element: Any? = notification?.userInfo?[UIAccessibility.focusedElementUserInfoKey]
    while let inner = element as? UIAccessibilityElement {
      element = inner.accessibilityContainer
    }
    accessibilityFocus = (element as? NSObject).flatMap { object in
      readingOrder.first { (object as? UIView)?.isDescendant(of: $0) ?? Self.holds(object, $0) }
    }
    if let accessibilityFocus { list?.engine.input.reveal(accessibilityFocus) }
  }

  /// Searches downwards, since an element that is not UIKit's own, such as SwiftUI's, need not name its container.
  private static func holds(_ element: NSObject, _ parent: NSObject) -> Bool {
    let listed = parent.accessibilityElements?.compactMap { $0 as? NSObject } ?? []
    let children = listed.isEmpty ? (parent as? UIView)?.subviews ?? [] : listed
    return children.contains { $0 === element || holds(element, $0) }
  }
}

extension UIView {
  /// Gives the view a frame whose origin may be too large for Auto Layout.
  func setFarFrame(_ rect: CGRect) {
    if bounds.size != rect.size { bounds.size = rect.size }
    center = CGPoint(x: rect.width / 2, y: rect.height / 2)
    transform = CGAffineTransform(translationX: rect.minX, y: rect.minY)
  }
}
#endif
