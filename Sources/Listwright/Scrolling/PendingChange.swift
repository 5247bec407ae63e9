/// What a pass is about to do to the geometry, and the circumstances that decide what holds still through it.
@MainActor
struct PendingChange {
  var update: Reconciliation?
  /// Whether the update is only a step of a drag, which trades places among the rows in view.
  var isDragStep: Bool
  /// Whether the update gives some section another layout, and changes no item.
  var switchesLayout: Bool
  /// Whether the viewport's size, an inset, the axis or the direction is new.
  var isResize: Bool
  var isCellResize: Bool
  /// Whether the user is holding a row down, or dragging one.
  var isRowHeld: Bool
  /// Whether a row in view has the keyboard's focus.
  var isEditing: Bool
  var loaders: LoaderStatus

  var altersGeometry: Bool { update != nil || isResize || isCellResize }

  /// Whether the change could be undone, as a resize, an inset or a layout switch can.
  var isReversible: Bool { isResize || switchesLayout }

  /// The edges that the list must not follow through this change, because a loader adds pages there.
  var loadingEdges: EdgeSet {
    if update?.changesItems == true { return loaders.active }
    // A bar that arrives must push the first row down, whether or not there are earlier pages.
    return isResize && update == nil ? EdgeSet() : loaders.unfinished
  }

  var isLoadedPage: Bool { loaders.hasDelivered && update?.changesItems == true }
}
