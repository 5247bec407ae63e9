#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Implements the engine's `ListHost` for a `ListScrollView`.
@MainActor
final class ScrollViewHost: ListHost {
  /// The list owns its host, and keeps itself alive for the length of a pass.
  private weak var list: ListScrollView?
  let insets: AddedInsets
  private let canvas: CanvasView
  private let presence: ScenePresence
  private let clock: FrameClock = FrameClock()
  private var nibCheck: NibCheck = NibCheck()
  private var offsetBeforePass: CGPoint = .zero
  private var isInPass: Bool = false
  private var wantsPass: Bool = false
  private var needsFrame: Bool = false
  private var isMoving: Bool = false
  private var awaitsIdleTime: Bool = false
  private(set) var deadline: FrameDeadline = FrameDeadline(time: 0, interval: 1 / 120)
  /// The viewport and the axis as the last pass left them.
  private var last: (viewport: Viewport?, axis: ListAxis) = (nil, .vertical)
  /// An offset that the app has set together with an inset. It waits for the pass that takes in the inset.
  private var waitingOffset: CGPoint?
  private var owed: OwedOffset = OwedOffset()
  private var wasAnimatingOffset: Bool = false
  /// Whether the last scene moved the offset to hold a row still, and not for a request.
  private var hasCorrected: Bool = false
  private let refresh: RefreshIndicator = RefreshIndicator()
  private var indexStrip: IndexStrip?
  private var systemFind: SystemFind?
  private var intrinsicLength: IntrinsicLength = IntrinsicLength()
  private let feedback: UISelectionFeedbackGenerator = UISelectionFeedbackGenerator()
  /// UIKit lays a scroll view out once for each frame, so this counts its layouts.
  private(set) var frameNumber: Int = 0

  init(_ list: ListScrollView) {
    self.list = list
    canvas = CanvasView(list: list)
    insets = AddedInsets(list)
    presence = ScenePresence(list)
    list.insertSubview(canvas, at: 0)
    // The app may be suspended before the next layout, and the time away must not count as time on screen.
    presence.onChange = { [weak self] in self?.runPass() }
    insets.onKeyboardRisen = { [weak list, canvas] in
      canvas.editedContainer.map { list?.engine.input.reveal($0) }
    }
    clock.onFrame = { [weak list] in list?.setNeedsLayout() }
    let traits: [UITrait] = [
      UITraitPreferredContentSizeCategory.self, UITraitLegibilityWeight.self, UITraitDisplayScale.self,
      UITraitLayoutDirection.self,
    ]
    list.registerForTraitChanges(traits) { (list: ListScrollView, _: UITraitCollection) in
      list.engine.invalidateSizes()
    }
  }

  var viewport: Viewport {
    guard let list else { return Viewport(size: .zero) }
    let covered: UIEdgeInsets = list.adjustedContentInset
    let isMirrored: Bool = list.isRightToLeft
    var viewport = Viewport(size: ListSize(list.bounds.size))
    viewport.offset = ListPoint(list.contentOffset).moved(by: owedPoint)
    viewport.insets = ListInsets(
      top: covered.top, leading: isMirrored ? covered.right : covered.left, bottom: covered.bottom,
      trailing: isMirrored ? covered.left : covered.right)
    viewport.scale = Double(list.traitCollection.displayScale)
    viewport.textScale = list.traitCollection.textScale
    viewport.direction = isMirrored ? .rightToLeft : .leftToRight
    viewport.isDragging = list.isTracking && list.isDragging
    viewport.isCoasting = list.isDecelerating || list.isAnimatingOffset
    viewport.reducesMotion = UIAccessibility.isReduceMotionEnabled
    viewport.isOnScreen = list.window != nil
    viewport.isInBackground = presence.isInBackground
    return viewport
  }

  private var owedPoint: ListPoint {
    last.axis == .vertical ? ListPoint(x: 0, y: owed.distance) : ListPoint(x: owed.distance, y: 0)
  }

  var time: Double { clock.time }
  var workTime: Double { CACurrentMediaTime() }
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
    // Outside a window nothing is laid out, and in the background it may not be.
    if list?.window == nil || presence.isInBackground {
      Task { [weak self] in if self?.wantsPass == true { self?.runPass() } }
    }
  }

  /// A pass runs in a layout, which is part of Core Animation's commit. So a task starts once the frame has been handed over.
  func setNeedsIdleTime() {
    guard !awaitsIdleTime, !presence.isInBackground else { return }
    awaitsIdleTime = true
    Task { [weak self] in self?.offerIdleTime() }
  }

  private func offerIdleTime() {
    awaitsIdleTime = false
    guard let list else { return }
    switch list.window == nil ? .nothing : withExtendedLifetime(list, list.engine.useIdleTime) {
    case .moreTime: setNeedsIdleTime()
    case .nextFrame: clock.isRunning = true
    case .nothing: clock.isRunning = isMoving
    }
  }

  func fittingLengthMayChange() { list?.invalidateIntrinsicContentSize() }

  var deletesWithBackspace: Bool { true }

  func giveFeedback() { feedback.selectionChanged() }

  func presentFindBar() -> Bool {
    guard let list else { return false }
    systemFind = systemFind ?? SystemFind(list)
    systemFind?.present()
    return true
  }

  func runPass() {
    guard let list, !isInPass else {
      wantsPass = true
      return
    }
    isInPass = true
    frameNumber += 1
    deadline = clock.deadline
    insets.update(at: time)
    let position = list.distanceFromTopLeft(along: last.axis)
    var hasArrived = wasAnimatingOffset && abs(position) < Tolerance.rounding
    owed.follow(to: position)
    if let previous = last.viewport,
      viewport.hasOffsetSetWithInsets(
        since: previous, contentSize: ListSize(list.contentSize), axis: last.axis)
    {
      waitingOffset = list.contentOffset
    }
    var budget = PassBudget.scrollViewLayout
    while budget.spend() {
      (wantsPass, needsFrame, offsetBeforePass) = (
        false, false, CGPoint(ListPoint(list.contentOffset).moved(by: owedPoint))
      )
      list.engine.runPass()
      if let offset = waitingOffset.take() { (list.contentOffset, wantsPass) = (offset, true) }
      // Rows that outgrow their estimates in the last step of a scroll to the top would leave it short of there.
      if hasArrived && hasCorrected {
        list.scroll(toEdge: last.axis == .horizontal && list.isRightToLeft ? .end : .start)
      }
      hasArrived = false
      if !wantsPass { break }
    }
    (isInPass, wasAnimatingOffset) = (false, list.isAnimatingOffset)
    last.viewport = list.window == nil ? nil : viewport
    refresh.update(list, for: list.presentation.refresher, axis: list.axis)
    if list.engine.isFindable {
      systemFind = systemFind ?? SystemFind(list)
    } else {
      systemFind.take()?.remove()
    }
    systemFind?.update()
    intrinsicLength.didLayOut(list)
    // The clock runs during a fling, because the delegate is the app's and nothing else reports the fling's end.
    isMoving = wantsPass || list.window != nil && (needsFrame || insets.needsFrame || viewport.isCoasting)
    // The idle time says whether it needs another frame, and a running clock gives that its deadline.
    clock.isRunning = isMoving || (clock.isRunning && awaitsIdleTime && list.window != nil)
  }

  /// Whether nothing is moving the list or its rows.
  var isAtRest: Bool { !isMoving && !viewport.isDragging }

  func commit(_ scene: HostScene) {
    guard let list else { return }
    (needsFrame, hasCorrected) = (scene.needsFrame, scene.offsetDelta != .zero && !scene.stopsScrolling)
    if scene.stopsScrolling { waitingOffset = nil }
    // A new content size may clamp the offset, so the change is added to the offset from before the pass.
    var offset = CGPoint(
      x: offsetBeforePass.x + CGFloat(scene.offsetDelta.x),
      y: offsetBeforePass.y + CGFloat(scene.offsetDelta.y))
    if scene.axis != last.axis {
      (list.alwaysBounceVertical, list.alwaysBounceHorizontal) = (
        list.alwaysBounceHorizontal, list.alwaysBounceVertical
      )
      last.axis = scene.axis
    }
    // An animation of UIKit's goes through offsets that it chose at its start, so a correction has to wait for its end. So
    // does a smaller content size, which would clamp those offsets.
    let waits = list.isAnimatingOffset && !scene.stopsScrolling
    // A pass can fall inside an animation of the list's frame, with which the rows must move. After a jump they would only fly by.
    let isAnimated =
      UIView.inheritedAnimationDuration > 0 && !scene.stopsScrolling && CanvasView.survivor(in: scene) != nil
    UIView.perform(animated: isAnimated) {
      var size = CGSize(scene.contentSize)
      if waits {
        size = CGSize(
          width: max(size.width, list.contentSize.width), height: max(size.height, list.contentSize.height))
      }
      if list.contentSize != size { list.contentSize = size }
      // Across the list, UIKit's own offset stands unless the scene moves it.
      if scene.axis == .vertical && scene.offsetDelta.x == 0 { offset.x = list.contentOffset.x }
      if scene.axis == .horizontal && scene.offsetDelta.y == 0 { offset.y = list.contentOffset.y }
      let shortfall = scene.axis.along(ListPoint(offset)) - scene.axis.along(ListPoint(list.contentOffset))
      owed.owe(waits ? shortfall : 0, at: list.distanceFromTopLeft(along: scene.axis))
      // Assigning `contentOffset` lets a fling go on, whereas `setContentOffset` stops it.
      if scene.stopsScrolling && (list.isDecelerating || list.isAnimatingOffset) {
        list.setContentOffset(offset, animated: false)
      } else if offset != list.contentOffset && !waits {
        list.contentOffset = offset
      }
      canvas.show(scene, around: CGRect(origin: offset, size: list.bounds.size), shift: owedPoint)
      updateIndexStrip(of: list)
    }
  }

  private func updateIndexStrip(of list: ListScrollView) {
    if list.engine.input.indexTitles.titles.isEmpty {
      indexStrip.take()?.removeFromSuperview()
    } else if indexStrip == nil {
      let strip = IndexStrip(list: list)
      list.addSubview(strip)
      indexStrip = strip
    }
    indexStrip?.update()
  }
}

extension UIScrollView {
  /// Whether UIKit is animating the offset, after a tap on the status bar or `setContentOffset(_:animated:)`.
  /// Before iOS 17.4 it does not tell.
  fileprivate var isAnimatingOffset: Bool {
    if #available(iOS 17.4, *) { isScrollAnimating } else { false }
  }
}
#endif
