/// Everything that a section's geometry depends on.
package struct LayoutInput {
  /// A view that the section can supply. A layout places no kind that is not supplied.
  package struct Supplementary: Equatable, Sendable {
    package var kind: SupplementaryKind
    /// The height that the section states for a header or a footer. It overrides the layout's.
    package var height: ItemHeight?
    /// The height that its cell type prefers, for when neither the section nor the layout states one.
    package var preferredHeight: ItemHeight?
    /// The pinning that the section or the cell type states. It overrides the layout's.
    package var isPinned: Bool?
    package var place: Place = .byKind

    package init(
      kind: SupplementaryKind, height: ItemHeight? = nil, preferredHeight: ItemHeight? = nil,
      isPinned: Bool? = nil
    ) {
      self.kind = kind
      self.height = height
      self.preferredHeight = preferredHeight
      self.isPinned = isPinned
    }
  }

  /// Where a view that is not an item goes.
  package enum Place: Sendable {
    /// It goes wherever the layout puts views of its kind.
    case byKind
    /// It is laid out as one more item would be.
    case asItem
    /// It has a line of its own after the items, inside their insets.
    case onLine
    case nowhere
  }

  /// A view that sticks beside each run of items.
  package struct StickyBadge {
    /// An index into `supplementaries`.
    package var kindIndex: Int
    package var size: ListSize
    package var inset: Double
    /// Whether the item at an index is in another run than the one before it.
    package var startsRun: (Int) -> Bool

    package init(kindIndex: Int, size: ListSize, inset: Double, startsRun: @escaping (Int) -> Bool) {
      self.kindIndex = kindIndex
      self.size = size
      self.inset = inset
      self.startsRun = startsRun
    }
  }

  package var layout: SectionLayout
  package var count: Int
  /// Its size is finite and not negative, and its scale finite and positive.
  package var container: LayoutContainer
  package var supplementaries: [Supplementary] = []
  /// The height that the section's one cell type prefers, for when the layout states none.
  package var preferredHeight: ItemHeight?
  package var flowDefaults: FlowMetrics = FlowMetrics()
  /// The size of the item at `context.index` in a flow, or nil for the section's.
  package var itemSize: ((FlowContext) -> ListSize?)?
  /// Whether the item at an index takes a whole row of a grid or a waterfall.
  package var spansWidth: ((Int) -> Bool)?
  /// The height of the item at an index in a waterfall, where it is known without measuring.
  package var itemHeight: ((Int) -> ItemHeight?)?
  /// How many columns of a grid the item at an index takes.
  package var columnSpan: ((Int) -> Int)?
  package var stickyBadge: StickyBadge?
  /// Whether a section that scrolls across the list is endless.
  package var loops: Bool = false

  /// Whether the geometry takes guesses for the lengths that nothing states.
  package var takesGuesses: Bool = false

  /// How many columns the section has, or nil unless it is a grid or a waterfall.
  package var columnCount: Int? {
    var maker = SectionMaker(input: self, previous: nil, surviving: [], check: LayoutCheck(self))
    switch layout.form {
    case .grid(let spec), .waterfall(let spec):
      let insets = maker.pixelInsets(spec.insets)
      return maker.check.columns(spec.columns, spacing: spec.spacing, insets: insets).count
    default: return nil
    }
  }

  package init(layout: SectionLayout, count: Int, container: LayoutContainer) {
    self.layout = layout
    self.count = count
    self.container = container
  }
}

/// Consecutive items that survived an update, and so keep their measurements.
package struct SurvivingRun: Equatable, Sendable {
  package var old: Int
  package var new: Int
  package var count: Int

  package init(old: Int, new: Int, count: Int) {
    self.old = old
    self.new = new
    self.count = count
  }
}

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
