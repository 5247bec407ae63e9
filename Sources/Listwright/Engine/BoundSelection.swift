/// Keeps a list's selection, and an app's binding to the ids in it, in step.
@MainActor
package final class BoundSelection {
  /// A binding, with the type of its ids erased. An `ItemKey` names one item, and any other id an item of any section.
  package struct Source {
    fileprivate let binding: (value: Set<AnyHashable>, write: (Set<AnyHashable>) -> Void)
    fileprivate let id: (ItemKey) -> AnyHashable?

    package init<ID: Hashable>(_ ids: Set<ID>, write: @escaping (Set<ID>) -> Void) {
      binding = (Set(ids.map { AnyHashable($0) }), { write(Set($0.compactMap { $0.base as? ID })) })
      id = { ID.self == ItemKey.self ? AnyHashable($0) : $0.id.base is ID ? $0.id : nil }
    }
  }

  private let value: BoundValue<Set<AnyHashable>> = BoundValue()
  private var source: Source?
  /// The keys that were last reported, so that a frame that changes nothing reads no id.
  private var reported: Set<ItemKey>?

  package init() {}

  package func update(from newSource: Source?, in list: some HostedList) {
    source = newSource
    value.update(from: source?.binding) { ids in
      list.boundSelection = Set(ids.map { $0.base as? ItemKey ?? ItemKey(inAnySection: $0) })
      reported = nil
    }
  }

  /// Writes the list's selection to the binding if it has changed. Call it after each frame.
  package func report(from list: some HostedList) {
    guard let source else { return }
    let keys = list.boundSelection
    guard keys != reported else { return }
    reported = keys
    value.report(Set(keys.compactMap(source.id)))
  }
}
