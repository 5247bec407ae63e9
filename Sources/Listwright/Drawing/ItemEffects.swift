/// Applies what changes only how an item is drawn: its section's effect, and a pinch that is between two column counts.
@MainActor
struct ItemEffects {
  let stack: SectionStack
  let zoom: GridZoom
  let log: DiagnosticLog

  /// The scales that a host can lay a view out under.
  private static var scales: ClosedRange<Double> { 0.01...100 }

  /// Changes the pose of an item or a badge, and returns the scale at which its cell is drawn.
  func apply(to pose: inout Pose, of element: VisibleElement, at offset: Double) -> Double {
    guard element.isCurrent, !element.animation.isLifted, let owner = element.key.owner.place else {
      return 1
    }
    var scale: Double = 1
    if let (center, factor) = zoom.scale(inSection: owner.section, at: offset) {
      (pose.frame, scale) = (pose.frame.scaled(by: factor, about: center), factor)
    }
    guard let makeEffect = stack.sections[owner.section].description.handlers.extras.effect else {
      return scale
    }
    // A badge goes with its item.
    let item = element.key.isItem ? pose.frame : stack.element(at: owner.key)?.frame ?? pose.frame
    let area = stack.clearRect(inSection: owner.section, for: item, at: offset)
    let (own, clear) =
      element.layout.isInCarousel ? (item.crossSpan, area.crossSpan) : (item.mainSpan, area.mainSpan)
    let position = (own.start + own.end - clear.start - clear.end) / max(own.length + clear.length, 1)
    let effect = checked(makeEffect((-1...1).clamping(position)), for: element)
    let axis = stack.projection.axis
    pose.frame = pose.frame.scaled(by: effect.scale, about: item)
      .moved(along: axis.along(effect.offset), across: axis.across(effect.offset))
    pose.opacity *= effect.opacity
    return scale * effect.scale
  }

  private func checked(_ effect: ItemEffect, for element: VisibleElement) -> ItemEffect {
    guard effect.scale.isFinite, effect.opacity.isFinite, abs(effect.offset.x) <= LayoutLimit.length,
      abs(effect.offset.y) <= LayoutLimit.length
    else {
      log.report(
        ListDiagnostic(
          section: element.description.identity.section,
          cause:
            "An effect has a number that is not finite or is too large, so the item is drawn without it.",
          fix: "Give finite numbers, and an offset within 1,000,000 points."))
      return ItemEffect()
    }
    return ItemEffect(
      scale: Self.scales.clamping(effect.scale), opacity: (0...1).clamping(effect.opacity),
      offset: effect.offset)
  }
}

extension AxisRect {
  /// The rectangle scaled about the middle of `center`.
  fileprivate func scaled(by scale: Double, about center: AxisRect) -> AxisRect {
    AxisRect(
      start: center.mainMid + (start - center.mainMid) * scale,
      side: center.crossMid + (side - center.crossMid) * scale,
      length: length * scale, breadth: breadth * scale)
  }
}
