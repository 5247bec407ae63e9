/// Keeps the id of the row at one place in a list's viewport, and an app's binding to that id, in step.
@MainActor
package final class BoundRow {
  /// A binding, with the type of its ids erased.
  package struct Source {
    fileprivate let binding: (value: AnyHashable?, write: (AnyHashable?) -> Void)
    fileprivate let takes: (AnyHashable) -> Bool
    fileprivate let alignment: ScrollAlignment

    package init<ID: Hashable>(_ id: ID?, at alignment: ScrollAlignment, write: @escaping (ID?) -> Void) {
      binding = (id.map { AnyHashable($0) }, { write($0?.base as? ID) })
      (takes, self.alignment) = ({ $0.base is ID }, alignment)
    }
  }

  /// How far the list has got with an id that the app has set. Until the list moves on, the binding is not written.
  private enum Goal {
    /// No item had the id, after so many descriptions.
    case missing(AnyHashable, updateCount: Int)
    case underWay(ItemKey)
    case reached(ItemKey, ListRect?)
  }

  private let value: BoundValue<AnyHashable?> = BoundValue()
  private var source: Source?
  private var goal: Goal?

  package init() {}

  /// Takes the binding as it is now, once the list has been given the description that comes with it.
  package func update(from newSource: Source?, in list: some HostedList, animated: Bool) {
    source = newSource
    if source == nil { goal = nil }
    var isNew = false
    value.update(from: source?.binding) { id in
      (goal, isNew) = (id.map { .missing($0, updateCount: -1) }, true)
    }
    seek(in: list, animated: animated && isNew)
  }

  /// Writes the id of the row that is now at the place, if that is another. Call it after each frame.
  package func report(from list: some HostedList) {
    guard let source else { return }
    if [.dragging, .coasting].contains(list.scrollState.phase) { goal = nil }
    seek(in: list, animated: false)
    if case .reached(let key, let frame) = goal,
      list.frame(of: key.id, in: key.section)?.corner != frame?.corner
    {
      goal = nil
    }
    if goal == nil, let id = shownID(in: list.engine, as: source) { value.report(id) }
  }

  private func seek(in list: some HostedList, animated: Bool) {
    let engine = list.engine
    guard case .missing(let id, let count) = goal, let source,
      count != engine.updateCount || list.presentation.hasUpdate
    else { return }
    let sections = list.presentation.preview() ?? engine.parts.stack.sections.map(\.description)
    guard let section = sections.first(where: { $0.items.index(of: id) != nil }) else {
      goal = .missing(id, updateCount: engine.updateCount)
      return
    }
    let key = ItemKey(id, in: section.id)
    goal = .underWay(key)
    list.scroll(to: key, at: source.alignment, animated: animated) { [weak self, weak list] landed in
      guard case .underWay(key) = self?.goal else { return }
      self?.goal = landed ? .reached(key, list?.frame(of: key.id, in: key.section)) : nil
    }
  }

  private func shownID(in engine: ListEngine, as source: Source) -> AnyHashable? {
    guard engine.isLaidOut else { return nil }
    let stack = engine.parts.stack
    let rows = ScreenState(stack, at: engine.parts.scrolling.offset).rows.compactMap { row in
      row.subject.place.flatMap(stack.loadedKey(of:)).flatMap {
        source.takes($0.id) ? (id: $0.id, row: row) : nil
      }
    }
    guard source.alignment == .center else { return (source.alignment == .end ? rows.last : rows.first)?.id }
    return
      (rows.first { $0.row.span.end > ($0.row.clearArea.start + $0.row.clearArea.end) / 2 } ?? rows.last)?.id
  }
}

extension ListRect {
  fileprivate var corner: ListPoint { ListPoint(x: x.rounded(), y: y.rounded()) }
}
