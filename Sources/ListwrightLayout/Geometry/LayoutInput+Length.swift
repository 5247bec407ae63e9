extension LayoutInput {
  /// Whether the geometry depends on the container's length along the list, and not only on its breadth.
  ///
  /// That length changes in every frame while a large title collapses or a keyboard rises.
  package var readsContainerLength: Bool {
    switch layout.form {
    case .list, .grid, .rows, .waterfall: return false
    case .custom, .adaptive: return true
    // The closure is given the container, and may read anything of it.
    case .flow: return itemSize != nil
    // A carousel turns with the list, so a fraction of the height is one of the length on either axis.
    case .carousel(let spec): return spec.width == .fractionalHeight(spec.width.value)
    case .compositional(let spec):
      // The fractions inside the outermost group are of that group.
      let dimensions =
        [spec.group.width, spec.group.height] + spec.boundaries.flatMap { [$0.width, $0.height] }
      return dimensions.contains {
        $0 == (container.axis == .vertical ? .fractionalHeight($0.value) : .fractionalWidth($0.value))
      }
    }
  }
}
