extension ListContent.Entry {
  /// The entries of a description that must be described again, if the rest are controllers that can be skipped.
  ///
  /// It is nil if none can be skipped, or unless both descriptions have the same kinds of entry with the same ids
  /// in the same order.
  @MainActor
  static func changed(from old: [Self], to new: [Self]) -> [(index: Int, entry: Self)]? {
    guard old.count == new.count else { return nil }
    var changed: [Int] = []
    for index in new.indices {
      if case .controlled(let before) = old[index], case .controlled(let after) = new[index],
        after.canSkip(after: before)
      {
        continue
      }
      changed.append(index)
    }
    guard changed.count < new.count, changed.allSatisfy({ new[$0].isSameKind(as: old[$0]) }) else {
      return nil
    }
    return changed.map { ($0, new[$0]) }
  }

  @MainActor
  private func isSameKind(as other: Self) -> Bool {
    switch (self, other) {
    case (.section(let own), .section(let other)): own.role == other.role && own.id == other.id
    case (.controlled(let own), .controlled(let other)):
      own.controllerType == other.controllerType && own.id == other.id
    default: false
    }
  }
}
