#if canImport(UIKit) && (os(iOS) || os(Linux))
import UIKit

/// Calls back before each frame while it is running.
@MainActor
final class FrameClock {
  var onFrame: () -> Void = {}
  private var link: CADisplayLink?
  private var targetTime: Double = 0

  /// When the frame that is being prepared will be shown, or the present if none is. Work on a frame starts at
  /// uneven times, so an animation that read the present would judder.
  var time: Double { max(targetTime, CACurrentMediaTime()) }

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
      targetTime = link.targetTimestamp
      onFrame()
    }
    link = CADisplayLink(target: target, selector: ActionTarget.selector)
    link?.preferredFrameRateRange = CAFrameRateRange(minimum: 60, maximum: 120, preferred: 120)
    link?.add(to: .main, forMode: .common)
  }
}
#endif
