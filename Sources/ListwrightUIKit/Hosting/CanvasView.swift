#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Holds the cells, apart from the scroll view's own subviews.
final class CanvasView: UIView {
  /// The canvas moves along the content in steps of this many points.
  private static var step: CGFloat { 4_096 }

  private(set) weak var list: ListScrollView?
  let voiceOver: VoiceOverReading
  /// The containers that take input, with the topmost first.
  private var hitTestOrder: [CellContainer] = []

  init(list: ListScrollView) {
    self.list = list
    voiceOver = VoiceOverReading(list)
    super.init(frame: .zero)
    accessibilityContainerType = .list
  }

  required init?(coder: NSCoder) { nil }

  func attach(_ cell: UIView) -> CellContainer {
    let container = CellContainer(cell)
    addSubview(container)
    return container
  }

  /// The container of the field that has the keyboard, if one has.
  var editedContainer: CellContainer? { hitTestOrder.first { $0.firstResponderWithin != nil } }

  /// A row of a scene that showed the same item in the last one, and moves with the content.
  static func survivor(in scene: HostScene) -> Placement? {
    scene.placements.first {
      !$0.isPinned && !$0.isNearby && $0.role != .decoration && ($0.view as? CellContainer)?.isNew == false
    }
  }

  /// - Parameters:
  ///   - visible: The part of the content that the list will show.
  ///   - shift: How far the scroll view's own offset falls short of that.
  func show(_ scene: HostScene, around visible: CGRect, shift: ListPoint) {
    let origin = cover(visible, of: CGSize(scene.contentSize), shift: shift)
    let entry = UIView.areAnimationsEnabled ? Self.entryOrigin(in: scene, origin: origin) : nil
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
      container.describe(
        isHeader: placements[index].role == .header, isButton: tappable.contains(ObjectIdentifier(container)))
      if let entry, container.isNew {
        UIView.performWithoutAnimation { container.place(placements[index], rank: rank, origin: entry) }
      }
      container.place(placements[index], rank: rank, origin: origin)
      if placements[index].role != .decoration { hitTestOrder.append(container) }
    }
    hitTestOrder.reverse()
    voiceOver.show(
      placements.compactMap { $0.role == .decoration ? nil : $0.view as? CellContainer }, in: self)
  }

  /// Finds the topmost cell at a point. UIKit's own search would follow the order of the subviews instead of their
  /// depth, and would miss those outside the bounds.
  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    // A touch that stops a glide is the list's alone, as one that stops a fling is.
    guard let list, !list.engine.input.isGliding(at: list.viewportPoint(convert(point, to: list))) else {
      return nil
    }
    for container in hitTestOrder {
      if let hit = container.hitTest(convert(point, to: container), with: event) { return hit }
    }
    return nil
  }

  /// The origin that puts a new row where it would have been in the last scene. In an animation it starts there, so that it
  /// comes in beside the rows that were showing, and does not fly in from the row that had its cell.
  private static func entryOrigin(in scene: HostScene, origin: CGPoint) -> CGPoint? {
    guard let row = survivor(in: scene), let old = (row.view as? UIView)?.frame else { return nil }
    return scene.axis == .vertical
      ? CGPoint(x: origin.x, y: CGFloat(row.frame.y) - old.minY)
      : CGPoint(x: CGFloat(row.frame.x) - old.minX, y: origin.y)
  }

  /// Lays the canvas over the content near the viewport, and returns its origin.
  ///
  /// A view's centre and size become constants in Auto Layout, whose limit a long list passes. A transform does not.
  private func cover(_ visible: CGRect, of content: CGSize, shift: ListPoint) -> CGPoint {
    func start(_ edge: CGFloat) -> CGFloat { max(0, (edge / Self.step).rounded(.down) - 1) * Self.step }
    let origin = CGPoint(x: start(visible.minX), y: start(visible.minY))
    let size = CGSize(
      width: max(0, min(content.width - origin.x, visible.width + 3 * Self.step)),
      height: max(0, min(content.height - origin.y, visible.height + 3 * Self.step)))
    setFarFrame(CGRect(origin: origin, size: size).offsetBy(dx: CGFloat(-shift.x), dy: CGFloat(-shift.y)))
    return origin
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
