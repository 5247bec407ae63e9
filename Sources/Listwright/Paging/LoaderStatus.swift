/// What a pass needs to know of the page loaders.
struct LoaderStatus {
  /// The edges whose loaders have more pages.
  var unfinished: EdgeSet = EdgeSet()
  /// The edges whose loaders have more pages, or are delivering their last one in this pass.
  var active: EdgeSet = EdgeSet()
  /// Whether a loader has shown a description, or has returned, since the last pass. An update in this pass is
  /// then its page.
  var hasDelivered: Bool = false
  /// Whether the loader at the start has been asked for a page, and no item has come or gone since.
  var awaitsPageAtStart: Bool = false
}
