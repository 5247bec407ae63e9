#if !os(Linux)
import Testing
import UIKit
import Waiting

/// Waits for the display's next frame.
@MainActor
final class NextFrame: NSObject {
  private var hasCome = false

  func wait() async {
    let link = start()
    defer { link.invalidate() }
    let came = await eventually { hasCome }
    #expect(came, "The display gives no frames.")
  }

  /// Waits without suspending, by running the main run loop.
  func block(until deadline: Date) {
    let link = start()
    defer { link.invalidate() }
    while !hasCome, Date() < deadline { RunLoop.main.run(until: Date(timeIntervalSinceNow: 0.001)) }
  }

  private func start() -> CADisplayLink {
    let link = CADisplayLink(target: self, selector: #selector(frameDidCome))
    link.add(to: .main, forMode: .common)
    return link
  }

  @objc private func frameDidCome() { hasCome = true }
}
#endif
