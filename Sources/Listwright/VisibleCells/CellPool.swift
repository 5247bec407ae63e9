/// Makes cells, and keeps those that are not in use, by type.
@MainActor
final class CellPool {
  /// Called when a cell says that it needs another size, with whether that should be animated.
  var onInvalidateSize: (PooledCell, _ isAnimated: Bool) -> Void = { _, _ in }

  /// Called when a cell asks for a sideways offset.
  var onScrollSideways: (Double) -> Void = { _ in }

  let costs: CellCosts
  private let link: HostLink
  private let services: CellServices
  private let log: DiagnosticLog
  /// One closure that all the cells share.
  private let report: (ListDiagnostic) -> Void
  private var idle: [ObjectIdentifier: [PooledCell]] = [:]
  /// The cells that came back in this pass. Most are taken again before it ends, and so are never hidden.
  private var returned: [PooledCell] = []
  /// The cell types that the host has said it cannot show.
  private var refusedTypes: Set<ObjectIdentifier> = []

  /// The most idle cells that are kept of one type.
  private static var idleLimit: Int { 256 }

  init(link: HostLink, services: CellServices, costs: CellCosts, log: DiagnosticLog) {
    self.costs = costs
    self.services = services
    self.link = link
    self.log = log
    report = log.report
  }

  /// A cell of `type`, or nil if that is not one of the host's views.
  func take(_ type: any ListCell.Type) -> PooledCell? {
    let key = ObjectIdentifier(type)
    // A cell whose field has the keyboard must be hidden first, or the typing would go on in another row.
    if let index = returned.lastIndex(where: { $0.type == key && !$0.view.holdsFocus }) {
      return returned.remove(at: index)
    }
    return idle[key]?.popLast() ?? make(type)
  }

  /// How many cells of a type are waiting to be taken.
  func spareCount(of type: any ListCell.Type) -> Int {
    let key = ObjectIdentifier(type)
    return (idle[key]?.count ?? 0) + returned.count { $0.type == key }
  }

  /// Makes a cell for later, and returns whether it could.
  func addSpare(_ type: any ListCell.Type) -> Bool {
    guard spareCount(of: type) < Self.idleLimit, let cell = make(type) else { return false }
    idle[cell.type, default: []].append(cell)
    return true
  }

  /// The seconds that taking a cell for an element is expected to add, which are none if one is spare.
  func expectedTimeToTake(for element: ElementDescription) -> Double {
    guard let type = element.cellType ?? link.host?.fallbackCell, spareCount(of: type) == 0 else { return 0 }
    return costs.expectedToMake(type)
  }

  private func make(_ type: any ListCell.Type) -> PooledCell? {
    let key = ObjectIdentifier(type)
    guard !refusedTypes.contains(key), let host = link.host else { return nil }
    let start = costs.start()
    defer { costs.didMake(type, since: start) }
    let cell = type.make()
    guard let view = host.attach(cell) else {
      refusedTypes.insert(key)
      return nil
    }
    let pooled = PooledCell(
      cell: cell, view: view, life: CellLife(services: services, report: report), type: key)
    pooled.life.context.onInvalidateSize = { [weak self, weak pooled] isAnimated in
      if let pooled { self?.onInvalidateSize(pooled, isAnimated) }
    }
    pooled.life.context.onScrollSideways = onScrollSideways
    pooled.life.onObservedChange = { [link] in link.setNeedsPass() }
    cell.connect(to: pooled.life.context)
    return pooled
  }

  /// A cell for an element. If the element has none that the host can show, it is the host's fallback cell,
  /// with a diagnostic.
  func take(for element: ElementDescription, at index: Int?) -> PooledCell? {
    guard let host = link.host else { return element.cellType.flatMap(take) }
    let choice = CellChoice(fallback: host.fallbackCell, requiresCells: host.requiresCells)
    return choice.choose(
      element.cellType, for: element.row.content, as: element.identity, index: index,
      report: { log.report($0) },
      make: { take($0) })
  }

  func give(_ cell: PooledCell) {
    cell.prepareForReuse()
    returned.append(cell)
  }

  /// Hides the cells that came back in this pass and were not taken again.
  func hideReturned() {
    while let cell = returned.popLast() {
      if idle[cell.type]?.count ?? 0 < Self.idleLimit {
        cell.hide()
        idle[cell.type, default: []].append(cell)
      } else {
        cell.view.detach()
      }
    }
  }
}

/// A cell, together with its view in the host.
@MainActor
final class PooledCell {
  let cell: any ListCell
  let view: any HostedView
  let life: CellLife
  let type: ObjectIdentifier
  /// Whether the view has been in a scene since it was last hidden. `SceneBuilder` sets it.
  @exclusivity(unchecked) var isInScene: Bool = false

  init(cell: any ListCell, view: any HostedView, life: CellLife, type: ObjectIdentifier) {
    self.cell = cell
    self.view = view
    self.life = life
    self.type = type
  }

  /// Configures the cell unless it shows equal content already.
  func show(_ content: Any, as identity: ElementIdentity?, willConfigure: () -> Void = {}) {
    if life.show(content, in: cell, as: identity, willConfigure: willConfigure) {
      view.didConfigure(with: content)
    }
  }

  func update(for state: CellState) {
    if life.update(cell, for: state) { view.didUpdate(for: state) }
  }

  func hide() {
    isInScene = false
    view.hide()
  }

  func prepareForReuse() {
    life.reset()
    cell.prepareForReuse()
    view.didEndShowing()
  }
}
