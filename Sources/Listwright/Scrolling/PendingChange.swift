/// What a pass is about to do to the geometry, and the circumstances that decide what holds still through it.
@MainActor
struct PendingChange {
  var update: Reconciliation?
  /// Whether the update is only a step of a drag or its drop, which trades places among the rows in view.
  var isDragStep: Bool
  /// Whether the update gives some section another layout, and changes no item.
  var switchesLayout: Bool
  /// Whether the viewport's size, an inset, the axis or the direction is new.
  var isNewProjection: Bool
  /// Whether a section that is fitted to its cells has met a broader one.
  var broadensSection: Bool
  var isCellResize: Bool
  /// Whether a field in a row in view has the keyboard's focus.
  var hasFocusedField: Bool
  var loaders: LoaderStatus
  /// Whether the app has turned anchoring off, and this change is one that must then keep the offset.
  var keepsOffset: Bool = false
  /// Whether the list comes to rest on whole pages.
  var snapsToPages: Bool = false
  /// How far the host's start inset has grown while the user is scrolling, as it does when a large title opens.
  var barMovement: Double = 0

  var isResize: Bool { isNewProjection || broadensSection }

  var altersGeometry: Bool { update != nil || isResize || isCellResize }

  /// Whether the change could be undone, as a resize, an inset or a layout switch can.
  var isReversible: Bool { isResize || switchesLayout }

  /// The edge that the anchor is held from through this change, if the change could be undone.
  func resizeEdge(gravity: ListEdge) -> ListEdge? {
    guard isReversible else { return nil }
    return isResize && gravity == .end && !hasFocusedField ? .end : .start
  }

  /// The edges that the list must not follow through this change, because a loader adds pages there.
  var loadingEdges: EdgeSet {
    update?.changesItems == true ? loaders.active : loaders.unfinished
  }

  /// The edges whose loaders have delivered the update.
  var pageEdges: EdgeSet { update?.changesItems == true ? loaders.delivered : EdgeSet() }

  /// Whether the update looks like the start loader's page, shown by code other than its own.
  ///
  /// It looks so if the list's first row stays first, as a spinner does, and new rows for half the screen follow it.
  func looksLikeStartPage(on screen: ScreenState, in stack: SectionStack) -> Bool {
    guard loaders.awaitsPageAtStart, screen.attended == nil, let update, let first = stack.place(at: .start),
      update.destination(of: first) == first, let second = stack.place(beside: first, step: 1),
      let next = update.destination(of: second)
    else { return false }
    let match = update.itemMatch(forSection: next.section)
    guard match.run(containingOld: second.item)?.isMoved == false, update.crossings[second] == nil else {
      return false
    }
    return update.new.itemCount(from: first, to: next) > max(2, screen.rows.count / 2)
  }
}
