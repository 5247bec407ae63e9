extension ListEngine {
  /// The views on which a tap runs something of the app's. Assistive technologies call those buttons.
  ///
  /// - Complexity: O(*n*) in the views.
  package var tappableViews: Set<ObjectIdentifier> {
    parts.cells.allElements.reduce(into: []) { views, element in
      guard element.isCurrent else { return }
      let handlers = element.place.map { parts.stack.sections[$0.section].description.handlers }
      if element.description.row.onSelect != nil || handlers?.onSelect != nil
        || handlers?.interactions.onActivate != nil
      {
        views.insert(ObjectIdentifier(element.cell.view))
      }
    }
  }
}
