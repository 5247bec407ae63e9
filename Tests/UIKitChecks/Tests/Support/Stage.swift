import Dispatch
import Testing
import Waiting

#if os(Linux)
@testable import UIKit
#else
import UIKit
#endif

/// A window with a navigation controller, to show a view in. On Linux it is the stand-in's, and on a simulator UIKit's.
@MainActor
final class Stage {
  let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 375, height: 600))
  let screen = UIViewController()

  init() {
    #if os(Linux)
    Runtime.onViolation = { Issue.record("UIKit would throw or go wrong: \($0)") }
    Keyboard.frame = nil
    #else
    window.windowScene = UIApplication.shared.connectedScenes.first as? UIWindowScene
    window.frame = CGRect(x: 0, y: 0, width: 375, height: 600)
    #endif
    window.rootViewController = UINavigationController(rootViewController: screen)
    window.makeKeyAndVisible()
    window.layoutIfNeeded()
  }

  /// The view that has the keyboard.
  var firstResponder: UIView? { window.descendants.first(where: \.isFirstResponder) }

  /// Announces a keyboard at a frame of the window, as UIKit does.
  func moveKeyboard(to frame: CGRect) async {
    #if os(Linux)
    Keyboard.move(to: frame)
    #else
    NotificationCenter.default.post(
      name: UIResponder.keyboardWillChangeFrameNotification, object: nil,
      userInfo: [UIResponder.keyboardFrameEndUserInfoKey: frame])
    #endif
    await step()
  }

  /// Fills the window with a view that keeps no room for the bars.
  func show(_ view: UIView) {
    (view as? UIScrollView)?.contentInsetAdjustmentBehavior = .never
    view.frame = window.bounds
    screen.view.addSubview(view)
  }

  #if os(Linux)
  /// Whether no frame is asked for, nothing animates and no view waits to be laid out.
  var isAtRest: Bool {
    func isLaidOut(_ view: UIView) -> Bool { !view.needsLayout && view.subviews.allSatisfy(isLaidOut) }
    return Runtime.displayLinks.allSatisfy(\.isPaused) && Runtime.animations.isEmpty && isLaidOut(window)
  }

  /// Runs frames until a whole one, with the work that waits before and after it, finds and leaves all at rest.
  func settle(_ location: SourceLocation = #_sourceLocation) async {
    var wasQuiet = false
    let frame = {
      await self.runWaitingWork()
      wasQuiet = self.isAtRest
      Runtime.advance(by: 1 / 60)
      await self.runWaitingWork()
    }
    let rests = await eventually(step: frame) { wasQuiet && isAtRest }
    #expect(rests, "The window never comes to rest.", sourceLocation: location)
  }

  /// Returns once the main actor has run all that was waiting for it. Its queue is served in order.
  private func runWaitingWork() async {
    await withCheckedContinuation { turn in DispatchQueue.main.async { turn.resume() } }
  }
  #else
  /// UIKit does not tell what is animating, so the sign of rest is ten frames that change no view.
  func settle(_ location: SourceLocation = #_sourceLocation) async {
    var (last, quietFrames): ([CGRect], Int) = ([], 0)
    await wait(location) {
      let frames = window.descendants.map { $0.convert($0.bounds, to: nil) }
      (last, quietFrames) = (frames, frames == last ? quietFrames + 1 : 0)
      return quietFrames >= 10
    }
  }
  #endif

  /// Lets the main actor's waiting work run, and then one frame.
  func step() async {
    #if os(Linux)
    await runWaitingWork()
    Runtime.advance(by: 1 / 60)
    #else
    await NextFrame().wait()
    window.layoutIfNeeded()
    #endif
  }

  /// Runs frames until `condition` holds, and records an issue if it does not by the deadline.
  func wait(_ location: SourceLocation = #_sourceLocation, until condition: () -> Bool) async {
    let holds = await eventually(step: step, condition)
    #expect(holds, "The condition never came to hold.", sourceLocation: location)
  }

  /// Starts something that takes a completion, and waits for that and one frame more.
  func finish(_ location: SourceLocation = #_sourceLocation, _ start: (@escaping () -> Void) -> Void) async {
    var calls = 0
    start { calls += 1 }
    await wait(location) { calls > 0 }
    await step()
    #expect(calls == 1, sourceLocation: location)
  }
}

/// UIKit's state is shared, so these tests run one at a time.
@Suite(.serialized) enum UIKitTests {}
