// Ties the actions that the user sees to the rows that they were shown for.
extension Choice {
  /// Runs an action once the rows of a choice are current, or tells the app why it cannot.
  package typealias Runner = (Choice, _ action: @escaping () throws -> Void) -> Void

  /// Returns actions that look like `shown`, and that find what to do only when one is chosen.
  ///
  /// The app's closures are then asked again, so that the action sees the rows as they are. It runs only if it is
  /// still offered just as it was shown. One that is running for any of the rows is disabled.
  ///
  /// - Parameter make: Gives the actions for the rows of a choice. By default it gives `shown` too.
  package func offer(
    _ shown: [RowAction]? = nil, through run: @escaping Runner, make: @escaping (Choice) -> [RowAction]
  ) -> [RowAction] {
    let shownParts = parts
    func bind(_ entries: [RowAction], below path: [RowAction.Sighting]) -> [RowAction] {
      RowAction.sightings(of: entries).map { sighting in
        var entry = sighting.action
        entry.children = entry.children.map { bind($0, below: path + [sighting]) }
        guard entry.isEnabled else { return entry }
        let name = (path + [sighting]).map(\.action).name
        entry.perform = { [self] in
          run(self) {
            guard self.running?.isRunning(name, on: self) != true else { return }
            let action = try self.action(at: path + [sighting], among: make(self), shownFor: shownParts)
            guard let work = action.work, let running = self.running else { return action.perform() }
            running.start(work, as: name, on: self)
          }
        }
        entry.isEnabled = running?.isRunning(name, on: self) != true
        return entry
      }
    }
    return bind(shown ?? make(self), below: [])
  }

  private func action(at path: [RowAction.Sighting], among latest: [RowAction], shownFor shown: [ChosenPart])
    throws -> RowAction
  {
    var (entries, found): ([RowAction], RowAction?) = (latest, nil)
    for step in path {
      let namesakes = entries.filter { $0.look == step.action.look }
      if namesakes.count == step.namesakeCount && (namesakes.count == 1 || !shown.areLoaded) {
        found = namesakes[step.rank]
      } else if namesakes.count >= step.namesakeCount && shown.areLoaded && hasSameItems(as: shown) {
        // Several entries look the same, so the new one cannot be picked out. The items have not changed, so it is
        // safe to run the closure that was made when the menu was shown.
        found = path.last?.action
        break
      } else {
        throw ListActionFailure.actionChanged
      }
      entries = found?.children ?? []
    }
    guard let found else { throw ListActionFailure.actionChanged }
    return found
  }

  private func hasSameItems(as earlier: [ChosenPart]) -> Bool {
    let now = parts
    if now.elementsEqual(earlier, by: { $0.section === $1.section && $0.ranges == $1.ranges }) { return true }
    return now.batch.items(Any.self).elementsEqual(earlier.batch.items(Any.self)) { first, second in
      type(of: first) is AnyClass
        ? first as AnyObject === second as AnyObject : ContentEquality.isSame(first, second)
    }
  }
}

extension RowAction {
  /// All that tells one action from another.
  struct Look: Hashable {
    let id: AnyHashable?
    let title: String
    let isDestructive: Bool
    let isEnabled: Bool
    let isChecked: Bool?
    let isButton: Bool
  }

  /// An entry of a menu as the user saw it, with its place among the entries that looked the same.
  fileprivate struct Sighting {
    let action: RowAction
    let rank: Int
    let namesakeCount: Int
  }

  var look: Look {
    Look(
      id: identity, title: title, isDestructive: isDestructive, isEnabled: isEnabled, isChecked: isChecked,
      isButton: isButton)
  }

  /// Whether two menus look the same, their submenus too.
  package static func lookAlike(_ first: [RowAction], _ second: [RowAction]) -> Bool {
    first.elementsEqual(second) { $0.look == $1.look && lookAlike($0.children ?? [], $1.children ?? []) }
  }

  fileprivate static func sightings(of entries: [RowAction]) -> [Sighting] {
    var counts: [Look: Int] = [:]
    let ranks = entries.map { entry in
      defer { counts[entry.look, default: 0] += 1 }
      return counts[entry.look] ?? 0
    }
    return zip(entries, ranks).map { Sighting(action: $0, rank: $1, namesakeCount: counts[$0.look] ?? 1) }
  }
}

@MainActor
extension [RowAction] {
  /// The name of the last action, which is inside the submenus before it.
  fileprivate var name: RunningActions.Name {
    RunningActions.Name(title: map(\.title).joined(separator: ": "), id: last?.identity)
  }
}
