#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Calls back before each frame while it is running.
@MainActor
final class FrameClock {
  var onFrame: () -> Void = {}
  private var link: CADisplayLink?
  private var targetTime: Double = 0
  /// The seconds of the last frame. Until there has been one, it is the shortest that a screen has.
  private var interval: Double = 1 / 120

  /// When the frame that is being prepared will be shown, or the present if none is. Work on a frame starts at
  /// uneven times, so an animation that read the present would judder.
  var time: Double { max(targetTime, CACurrentMediaTime()) }

  /// The deadline of a frame whose work begins now. If the clock is not running, the frame is taken to begin now too.
  var deadline: FrameDeadline {
    let now = CACurrentMediaTime()
    return FrameDeadline(
      time: link != nil && targetTime > now - interval ? targetTime : now + interval, interval: interval)
  }

  var isRunning: Bool {
    get { link != nil }
    set {
      guard newValue else { return link.take()?.invalidate() ?? () }
      if link == nil { start() }
    }
  }

  private func start() {
    // A link keeps its target alive, so one that outlives its clock ends itself.
    let target = ActionTarget { [weak self] sender in
      guard let link = sender as? CADisplayLink else { return }
      guard let self else { return link.invalidate() }
      (targetTime, interval) = (link.targetTimestamp, link.targetTimestamp - link.timestamp)
      onFrame()
    }
    link = CADisplayLink(target: target, selector: ActionTarget.selector)
    link?.preferredFrameRateRange = CAFrameRateRange(minimum: 60, maximum: 120, preferred: 120)
    link?.add(to: .main, forMode: .common)
  }
}
#endif
