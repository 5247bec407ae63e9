/// Watches the observable values that a description has read under `observe`.
///
/// What the app's closure reads is watched apart from what its controllers read. A controller that is skipped, or
/// that is not the one updating itself, is then still watched from the time when it was last asked.
@MainActor
final class DescriptionObserver {
  /// Called soon after a watched value has changed.
  var onChange: () -> Void = {}
  private var closureFlag: ChangeFlag?
  private var controllerFlag: ChangeFlag?

  var hasChanged: Bool { closureFlag?.isRaised == true || controllerFlag?.isRaised == true }

  /// Whether every controller's last answer is known to be up to date with the values that it read.
  var areControllersCurrent: Bool { controllerFlag?.isRaised == false }

  func stop() {
    (closureFlag, controllerFlag) = (nil, nil)
  }

  /// Runs the app's closure, and watches what it reads in place of what it read before.
  func watchClosure<Result>(_ body: () -> Result) -> Result {
    let flag = ChangeFlag()
    closureFlag = flag
    return track(body, raising: flag)
  }

  /// Runs controllers, and watches what they read.
  ///
  /// - Parameter asksAll: Whether every controller is being asked, so that what they read before can be forgotten.
  func watchControllers<Result>(asksAll: Bool, _ body: () -> Result) -> Result {
    let flag = (asksAll ? nil : controllerFlag) ?? ChangeFlag()
    controllerFlag = flag
    return track(body, raising: flag)
  }

  private func track<Result>(_ body: () -> Result, raising flag: ChangeFlag) -> Result {
    flag.track(body) { [weak self] in
      if self?.hasChanged == true { self?.onChange() }
    }
  }
}
