/// Says where the list is, as a position that can be stored.
@MainActor
struct PositionSaver {
  let stack: SectionStack
  let anchors: AnchorKeeper
  let restorer: PositionRestorer
  let loaders: EdgeLoaders
  let sideways: SidewaysScrolling
  /// The screen and the sections before the update that is being applied. The app's layout closures run in the
  /// middle of that update, while the anchor and the geometry disagree, and may ask for the saved position.
  var beforeUpdate: (screen: ScreenState, update: Reconciliation, reservesRoom: Bool)?

  /// The present position. Whatever part of a restored one has not been reached yet is given in its place.
  ///
  /// - Parameter includesUntried: Whether that goes for one that no pass has tried yet, too.
  func position(gravity: ListEdge, reservesRoom: Bool, includesUntried: Bool) -> ListPosition {
    var saved = (includesUntried || !restorer.isUntried ? restorer.waiting : nil) ?? ListPosition()
    if saved.edge == nil && saved.anchors.isEmpty {
      let current = ListPosition(
        beforeUpdate?.screen ?? anchors.screen(loadingEdges: loaders.status.unfinished),
        showing: { beforeUpdate?.update.old[$0] ?? stack.sections[$0].description }, gravity: gravity,
        safeAreaStart: stack.projection.hostInsets.start, loadsAtStart: loaders[.start] != nil)
      (saved.edge, saved.anchors) = (current.edge, current.anchors)
      saved.reservesRoom = current.edge == nil && beforeUpdate?.reservesRoom ?? reservesRoom
    }
    if beforeUpdate == nil { saved.addCarousels(of: stack) }
    saved.sideways = sideways.savedOffset
    return saved
  }
}
