#if canImport(UIKit)
import Listwright
import UIKit

/// Implements the engine's `ListHost` for a `ListScrollView`.
@MainActor
final class ScrollViewHost: ListHost {
  /// The list owns its host, and keeps itself alive for the length of a pass.
  private weak var list: ListScrollView?
  private let canvas: CanvasView
  private let clock: FrameClock = FrameClock()
  private var nibCheck: NibCheck = NibCheck()
  private var offsetBeforePass: CGPoint = .zero
  private var isInPass: Bool = false
  private var wantsPass: Bool = false
  private var needsFrame: Bool = false
  private var refreshControl: UIRefreshControl?
  private var indexStrip: IndexStrip?
  /// UIKit lays a scroll view out once for each frame, so this counts its layouts.
  private(set) var frameNumber: Int = 0

  init(_ list: ListScrollView) {
    self.list = list
    canvas = CanvasView(list: list)
    list.insertSubview(canvas, at: 0)
    clock.onFrame = { [weak list] in list?.setNeedsLayout() }
  }

  var viewport: Viewport {
    guard let list else { return Viewport(size: .zero) }
    let covered: UIEdgeInsets = list.adjustedContentInset
    let isMirrored: Bool = list.effectiveUserInterfaceLayoutDirection == .rightToLeft
    var viewport = Viewport(size: ListSize(list.bounds.size))
    viewport.offset = ListPoint(list.contentOffset)
    viewport.insets = ListInsets(
      top: covered.top, leading: isMirrored ? covered.right : covered.left, bottom: covered.bottom,
      trailing: isMirrored ? covered.left : covered.right)
    viewport.scale = Double(list.traitCollection.displayScale)
    viewport.direction = isMirrored ? .rightToLeft : .leftToRight
    viewport.isDragging = list.isTracking && list.isDragging
    viewport.isCoasting = list.isDecelerating
    viewport.reducesMotion = UIAccessibility.isReduceMotionEnabled
    viewport.isOnScreen = list.window != nil
    return viewport
  }

  var time: Double { CACurrentMediaTime() }
  var fallbackCell: any ListCell.Type { FallbackCell.self }
  var requiresCells: Bool { true }

  func attach(_ cell: any ListCell) -> (any HostedView)? {
    if let fault = nibCheck.fault(of: type(of: cell)) {
      list?.presentation.log.report(fault)
      return nil
    }
    return (cell as? UIView).map { canvas.attach($0) }
  }

  func setNeedsPass() {
    wantsPass = true
    guard !isInPass else { return }
    list?.setNeedsLayout()
    // Outside a window nothing is laid out.
    if list?.window == nil {
      Task { [weak self] in if self?.wantsPass == true { self?.runPass() } }
    }
  }

  func runPass() {
    guard let list, !isInPass else {
      wantsPass = true
      return
    }
    isInPass = true
    frameNumber += 1
    var budget = PassBudget.scrollViewLayout
    while budget.spend() {
      (wantsPass, needsFrame, offsetBeforePass) = (false, false, list.contentOffset)
      list.engine.runPass()
      if !wantsPass { break }
    }
    isInPass = false
    updateRefreshControl(of: list)
    // The clock runs during a fling, because the delegate is the app's and nothing else reports the fling's end.
    clock.isRunning = wantsPass || list.window != nil && (needsFrame || list.isDecelerating)
  }

  func commit(_ scene: HostScene) {
    guard let list else { return }
    needsFrame = scene.needsFrame
    // A pass can fall inside an animation block, such as a rotation's, where a reused cell would fly in.
    UIView.performWithoutAnimation {
      canvas.show(scene)
      let isVertical: Bool = scene.axis == .vertical
      (list.alwaysBounceVertical, list.alwaysBounceHorizontal) = (isVertical, !isVertical)
      if list.contentSize != CGSize(scene.contentSize) { list.contentSize = CGSize(scene.contentSize) }

      // The new content size may have clamped the offset, so the change is added to the offset from before the
      // pass.
      var offset: CGPoint = list.contentOffset
      if isVertical {
        offset.y = offsetBeforePass.y + CGFloat(scene.offsetDelta.y)
      } else {
        offset.x = offsetBeforePass.x + CGFloat(scene.offsetDelta.x)
      }
      // Assigning `contentOffset` lets a fling go on, whereas `setContentOffset` stops it.
      if scene.stopsScrolling && list.isDecelerating {
        list.setContentOffset(offset, animated: false)
      } else if offset != list.contentOffset {
        list.contentOffset = offset
      }
      updateIndexStrip(of: list)
    }
  }

  private func updateIndexStrip(of list: ListScrollView) {
    if list.engine.input.sectionIndex.titles.isEmpty {
      indexStrip.take()?.removeFromSuperview()
    } else if indexStrip == nil {
      let strip = IndexStrip(list: list)
      list.addSubview(strip)
      indexStrip = strip
    }
    indexStrip?.update()
  }

  /// A refresh control that the app has set is left alone.
  private func updateRefreshControl(of list: ListScrollView) {
    let input: any ListInput = list.engine.input
    if input.canRefresh && list.refreshControl == nil {
      let control = UIRefreshControl()
      control.addAction(UIAction { [weak list] _ in list?.engine.input.refresh() }, for: .valueChanged)
      (refreshControl, list.refreshControl) = (control, control)
    }
    guard let control = refreshControl, control === list.refreshControl else { return }
    if input.isRefreshing && !control.isRefreshing { control.beginRefreshing() }
    if !input.isRefreshing && control.isRefreshing { control.endRefreshing() }
    if !input.canRefresh { (refreshControl, list.refreshControl) = (nil, nil) }
  }
}
#endif
