/// A list that the engine lays out: `ListScrollView`, `ListWidget` or `HeadlessList`.
///
/// What it reports is as of its last frame, except in `HeadlessList`, which brings itself up to date first.
@MainActor
public protocol HostedList: ListPresenting {
  /// The state behind this protocol's methods. Apps have no need of it.
  var engine: ListEngine { get }
}

extension HostedList {
  /// The state behind `show` and the other methods of ``ListPresenting``. Apps have no need of it.
  public var presentation: ListPresentation { engine.presentation }

  /// The direction in which the list scrolls. The default is vertical.
  public var axis: ListAxis {
    get { engine.axis }
    set {
      guard newValue != engine.axis else { return }
      engine.axis = newValue
      engine.setNeedsPass()
    }
  }

  /// The room around all the sections, inside the safe area. Pinned views keep clear of it too.
  ///
  /// An inset that is negative or not a number counts as zero, with a diagnostic.
  public var contentInsets: ListInsets {
    get { engine.contentInsets }
    set {
      func edges(of insets: ListInsets) -> [Double] {
        [insets.top, insets.leading, insets.bottom, insets.trailing]
      }
      guard
        !edges(of: newValue).elementsEqual(edges(of: engine.contentInsets), by: { $0.isSameSetting(as: $1) })
      else { return }
      if !edges(of: newValue).allSatisfy((0...LayoutLimit.length).contains) {
        presentation.log.report(
          ListDiagnostic(
            cause: "contentInsets has an edge that is not a usable length, so the nearest one is used.",
            fix: "Give numbers from 0 to 1,000,000."))
      }
      engine.contentInsets = newValue
      engine.setNeedsPass()
    }
  }

  /// The edge that the list opens at, and stays at while it rests there. Use `.end` for a chat.
  ///
  /// Content that is shorter than the viewport sits at this edge. A list that rests at its old edge moves to the new.
  public var gravity: ListEdge {
    get { engine.parts.scrolling.gravity }
    set {
      guard newValue != gravity else { return }
      engine.parts.scrolling.gravity = newValue
      engine.setNeedsPass()
    }
  }

  /// How far the working range reaches ahead of the viewport, in viewports, from 0 to 100. The default is 1.
  public var workingRange: Double {
    get { engine.parts.visibility.workingRange }
    set {
      guard !newValue.isSameSetting(as: workingRange) else { return }
      engine.parts.visibility.workingRange = newValue
      engine.setNeedsPass()
    }
  }

  /// Scrolls to an item, in its carousel too, and lands exactly even if it has never been measured.
  ///
  /// The item is looked for in the latest description, so this may follow `show` at once. If it is not there,
  /// the list stays put and gives a diagnostic.
  ///
  /// - Complexity: O(*n*) in the section's items, to find the id.
  public func scroll(
    to id: some Hashable, in section: some Hashable, at alignment: ScrollAlignment = .nearest,
    animated: Bool = false
  ) {
    engine.parts.scrolling.request(
      ScrollRequest(
        destination: .key(ItemKey(id, in: section)), alignment: alignment, isAnimated: animated,
        keepsAlignment: true))
  }

  /// Scrolls to the very start or end.
  public func scroll(toEdge edge: ListEdge, animated: Bool = false) {
    engine.parts.scrolling.request(
      ScrollRequest(destination: .edge(edge), isAnimated: animated, keepsAlignment: true))
  }

  /// Whether the end of the content is in view.
  public var isAtEnd: Bool {
    engine.willRead()
    return engine.parts.atEnd.isAtEnd
  }

  /// Called when `isAtEnd` changes.
  public var onAtEndChange: ((Bool) -> Void)? {
    get { engine.parts.atEnd.onChange }
    set { engine.parts.atEnd.onChange = newValue }
  }

  /// The metrics that a flow section has resolved to, or nil if there is no such section or it is not a flow.
  public func flowMetrics(in section: some Hashable) -> ResolvedFlowMetrics? {
    engine.willRead()
    let stack: SectionStack = engine.parts.stack
    return stack.sectionIndex(of: section).flatMap {
      stack.sections[$0].description.layoutInput(
        in: stack.projection.container, registry: presentation.registry, flowDefaults: flowDefaults
      ).flowMetrics
    }
  }
}
