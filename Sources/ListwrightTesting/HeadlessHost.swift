/// A host that only remembers what it is told.
@MainActor
final class HeadlessHost: ListHost {
  var viewport: Viewport {
    didSet { needsPass = true }
  }
  var time: Double = 0
  /// The seconds that the test has spent so far.
  var workTime: Double = 0
  var frameRate: Double = 60
  /// What `workTime` was when the current frame began.
  var frameStart: Double = 0
  var frameNumber: Int = 0
  var needsIdleTime: Bool = false
  var needsPass: Bool = true
  var counts: HeadlessList.Counts = HeadlessList.Counts()
  var diagnostics: [ListDiagnostic] = []
  var clipboard: String?
  /// The test's measuring closures, with the latest first. Each gives nil for content of another type.
  var measures: [(Any, SizeProposal) -> ListSize?] = []
  /// The view whose field has the keyboard's focus.
  weak var editor: HeadlessView?
  private(set) var scene: HostScene = HostScene()

  init(size: ListSize, scale: Double) {
    viewport = Viewport(size: size)
    viewport.scale = scale
  }

  var deadline: FrameDeadline { FrameDeadline(time: frameStart + 1 / frameRate, interval: 1 / frameRate) }
  var fallbackCell: any ListCell.Type { RecordingCell.self }
  var requiresCells: Bool { false }

  func attach(_ cell: any ListCell) -> (any HostedView)? {
    counts.cellsMade += 1
    (cell as? any HeadlessTableCell)?.host = self
    return HeadlessView(cell: cell, host: self)
  }

  func commit(_ next: HostScene) {
    // The placements are copied into this host's own storage. Keeping the engine's array would make the engine
    // allocate a new one on every frame.
    var placements: [Placement] = scene.placements
    let keepsAxis = next.axis == scene.axis
    scene = next
    placements.removeAll(keepingCapacity: true)
    placements.append(contentsOf: next.placements)
    scene.placements = placements

    let neededPass: Bool = needsPass
    if next.offsetDelta != .zero { counts.offsetChanges += 1 }
    // A change of axis leaves an offset across the list. It is reset to zero, as a scroll view would clamp it.
    let moved = ListPoint(
      x: viewport.offset.x + next.offsetDelta.x, y: viewport.offset.y + next.offsetDelta.y)
    viewport.offset =
      keepsAxis ? moved : next.axis == .vertical ? ListPoint(x: 0, y: moved.y) : ListPoint(x: moved.x, y: 0)
    needsPass = neededPass
  }

  /// The size that the test's closures give for some content, or else the proposed one.
  func measure(_ content: Any, _ proposal: SizeProposal) -> ListSize {
    counts.measured += 1
    for measure in measures {
      if let size = measure(content, proposal) { return size }
    }
    return proposal.size
  }

  func presentFindBar() -> Bool { false }

  func setNeedsIdleTime() {
    needsIdleTime = true
  }

  func setNeedsPass() {
    needsPass = true
  }
}

/// The cell for content that has none.
final class RecordingCell: ListCell {
  static func make() -> RecordingCell { RecordingCell() }

  func configure(with content: Any) {}
}
