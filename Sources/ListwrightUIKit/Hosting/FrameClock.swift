#if canImport(UIKit)
import UIKit

/// Calls back before each frame while it is running.
@MainActor
final class FrameClock {
  var onFrame: () -> Void = {}
  private var link: CADisplayLink?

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
      if let self { self.onFrame() } else { (sender as? CADisplayLink)?.invalidate() }
    }
    link = CADisplayLink(target: target, selector: ActionTarget.selector)
    link?.preferredFrameRateRange = CAFrameRateRange(minimum: 60, maximum: 120, preferred: 120)
    link?.add(to: .main, forMode: .common)
  }
}
#endif
