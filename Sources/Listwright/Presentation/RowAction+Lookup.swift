extension RowAction {
  /// Returns actions that look like `actions`, and that find what to do only when they are chosen.
  ///
  /// A menu can stay open through updates. When an action is chosen, `current` is asked for the row's actions
  /// in the latest description, and the one with the same title is performed. Where several have that title,
  /// the search starts at the position that was chosen. If none has it, nothing happens.
  package static func lookingUp(_ actions: [RowAction], in current: @escaping () -> [RowAction])
    -> [RowAction]
  {
    actions.enumerated().map { index, action in
      let find = { [title = action.title, isButton = action.isButton] () -> RowAction? in
        let latest = current()
        return (latest.dropFirst(index) + latest).first { $0.title == title && $0.isButton == isButton }
      }
      var late = action
      late.children = action.children.map { lookingUp($0) { find()?.children ?? [] } }
      if action.isEnabled { late.perform = { find()?.perform() } }
      return late
    }
  }
}
