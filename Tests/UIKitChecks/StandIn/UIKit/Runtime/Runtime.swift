@_exported import Foundation

/// What the system does for an app: time, layout passes and exceptions.
///
/// Only what UIKit itself has is public in this module. Tests reach the rest with `@testable import`.
@MainActor
enum Runtime {
  /// Called where UIKit would throw an exception, or is known to go wrong.
  static var onViolation: (String) -> Void = { fatalError($0) }
  static var time: Double = 1_000
  static var windows: [Weak<UIWindow>] = []
  static var displayLinks: [CADisplayLink] = []
  /// The completions of the animations that are running, and when each is due.
  static var animations: [(end: Double, completion: () -> Void)] = []

  static var observers: [(target: Weak<AnyObject>, action: Selector, name: Notification.Name?)] = []

  static func post(_ name: Notification.Name, _ userInfo: [AnyHashable: Any], from object: Any? = nil) {
    for observer in observers where observer.name == name {
      observer.target.value.map {
        observer.action.perform($0, Notification(name: name, object: object, userInfo: userInfo))
      }
    }
  }

  static func require(_ condition: Bool, _ violation: @autoclosure () -> String) {
    if !condition { onViolation(violation()) }
  }

  /// Calls `completion` in a later frame, as UIKit does even when nothing animates.
  static func animate(completion: ((Bool) -> Void)?) {
    animations.append((time + (UIView.areAnimationsEnabled ? 0.3 : 0), { completion?(true) }))
  }

  /// Runs one frame, whose work begins `lateness` seconds after the display's tick.
  static func advance(by seconds: Double, lateness: Double = 0) {
    time += seconds
    let target = time + seconds
    time += lateness
    defer { time -= lateness }
    for link in displayLinks where !link.isPaused {
      (link.timestamp, link.targetTimestamp) = (target - seconds, target)
      link.action.perform(link.target, link)
    }
    let ended = animations.filter { $0.end <= time }
    animations.removeAll { $0.end <= time }
    for animation in ended { animation.completion() }
    windows.removeAll { $0.value == nil }
    for window in windows { window.value?.layoutIfNeeded() }
  }
}

struct Weak<Value: AnyObject> {
  weak var value: Value?
}

/// Linux has no selectors, so this one is a closure that is given the target and the sender.
public struct Selector {
  let perform: @MainActor (Any, Any) -> Void

  public init(performing perform: @escaping @MainActor (Any, Any) -> Void) {
    self.perform = perform
  }
}

extension NotificationCenter {
  /// As in Foundation on Apple's systems, it does not keep the observer alive.
  @MainActor
  public func addObserver(
    _ observer: Any, selector aSelector: Selector, name aName: Notification.Name?, object anObject: Any?
  ) {
    Runtime.observers.append((Weak(value: observer as AnyObject), aSelector, aName))
  }
}
