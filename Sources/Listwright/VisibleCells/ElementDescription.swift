/// What the description says about one element.
@MainActor
struct ElementDescription {
  var identity: ElementIdentity
  /// The item, or the item that a badge belongs to. It is nil for a section's own views.
  let item: Any?
  let row: ListRow
  /// The type of the row's cell. It is nil if the row names none and none is registered for its content.
  let cellType: (any ListCell.Type)?
  let transition: RowTransition?

  /// Reads an element from its section, which may call the app's closures. It returns nil for a badge that the
  /// item does not have.
  init?(_ key: ElementKey, in section: SectionDescription, for list: ListPresentation) {
    identity = ElementIdentity(section: section.id, item: nil)
    if let index = key.owner.item {
      item = .some(section.items.item(at: index))
      identity.item = section.items.id(at: index)
    } else {
      item = nil
    }
    if let index = key.supplement {
      guard let supplied = section.supplements[index].row(for: item) else { return nil }
      (row, identity.kind) = (supplied, section.supplements[index].kind)
    } else {
      guard let item else { return nil }
      let placeholder = section.paging == nil ? nil : (item as? PagedPlaceholder)?.worded(by: list.strings)
      row = section.row(for: placeholder ?? item)
    }
    cellType = list.registry.cellType(for: row)
    transition = row.transition ?? (key.isItem ? section.transition : .fade)
  }

  /// Whether a cell that shows `other` can show this too.
  func hasSameCell(as other: ElementDescription) -> Bool {
    guard cellType.map({ ObjectIdentifier($0) }) == other.cellType.map({ ObjectIdentifier($0) }) else {
      return false
    }
    // Content that has no cell is shown in the host's fallback cell. That is replaced when the content's type
    // changes, as a real cell would be.
    return cellType != nil || type(of: row.content) == type(of: other.row.content)
  }
}
