/// Does what the Delete key does.
@MainActor
struct RowDeleter {
  let stack: SectionStack
  let selection: Selection
  let focus: KeyboardFocus
  let choices: Choices
  let presentation: ListPresentation

  /// Deletes the selection, or with none the item that is drawn as focused, and returns whether there was any to delete.
  func delete() -> Bool {
    selection.resolveAssignedKeys()
    let focused = focus.isDrawn ? focus.place.map(ChosenRows.init) : nil
    let rows = (selection.items.isEmpty ? focused : selection.items)?.inSections {
      stack.sections[$0].description.handlers.interactions.deletion != nil
    }
    guard let rows, !rows.isEmpty else { return false }
    let title = presentation.strings.delete
    let offered = choices.record(rows).offer(
      [RowAction(title, isDestructive: true) {}], through: choices.runner
    ) {
      Self.action(title, deleting: $0.parts).map { [$0] } ?? []
    }
    offered.first?.perform()
    return true
  }

  /// Each section is given its own rows, one section after another.
  private static func action(_ title: String, deleting parts: [ChosenPart]) -> RowAction? {
    let steps = parts.compactMap { part -> RowAction? in
      let items = [part].batch.items(Any.self).filter(part.section.allowsDeleting)
      return items.isEmpty ? nil : part.section.handlers.interactions.deletion?.action(title, items)
    }
    guard steps.contains(where: { $0.work != nil }) else {
      return steps.isEmpty
        ? nil : RowAction(title, isDestructive: true) { for step in steps { step.perform() } }
    }
    return RowAction(title, isDestructive: true) {
      for step in steps {
        if let work = step.work { await work() } else { step.perform() }
      }
    }
  }
}
