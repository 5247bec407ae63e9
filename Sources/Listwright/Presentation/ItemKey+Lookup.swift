extension ItemKey {
  /// Returns the indices of the first item that has this key, or nil if there is none.
  ///
  /// If several sections have been given the key's section id by mistake, each is searched in turn.
  ///
  /// - Complexity: O(*s*) in the sections, plus the cost of `indexOfItem` for each that has the id.
  package func indices<Section>(
    in sections: [Section], sectionID: (Section) -> AnyHashable, indexOfItem: (Section) -> Int?
  ) -> (section: Int, item: Int)? {
    for (index, candidate) in sections.enumerated() where sectionID(candidate) == section {
      if let item = indexOfItem(candidate) { return (index, item) }
    }
    return nil
  }
}
