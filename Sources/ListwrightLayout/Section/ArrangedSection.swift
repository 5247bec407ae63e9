/// A section's geometry: an arrangement of items, with the section's decorations around it. Both are values,
/// so this is the only object that a section needs.
final class ArrangedSection<Items: ItemArrangement>: SectionGeometry {
  var items: Items
  private(set) var decorations: SectionDecorations
  let problems: [LayoutProblem]
  private let count: Int

  init(
    _ items: Items, in decorations: SectionDecorations, check: LayoutCheck, previous: (any SectionGeometry)?,
    surviving: [SurvivingRun]
  ) {
    self.items = items
    self.decorations = decorations
    problems = check.problems
    count = check.itemCount
    if let old = previous as? ArrangedSection<Items> {
      self.items.copyMeasurements(from: old.items, surviving: surviving)
    }
    if decorations.hasMeasuredViews, let old = previous as? any DecoratedSection {
      self.decorations.copyMeasurements(from: old.decorations)
    }
  }

  var length: Double {
    @_specialize(where Items == RowArrangement<EvenRows>)
    get { decorations.length(around: items.length) }
  }

  var rowHeights: RowHeightPolicy { items.rowHeights }
  var track: (any OrthogonalTrack)? { count > 0 ? Items.track(of: self) : nil }

  func takeLateProblem() -> LayoutProblem? { items.takeLateProblem() }

  func isGuessed(_ slot: ElementSlot) -> Bool {
    if slot.itemIndex == nil { return decorations.isGuessed(kind: slot.kind) }
    return slot.isItem && slot.index < count && items.isGuessed(item: slot.index)
  }

  func guess(_ length: Double, forKind kind: Int, mayReflow: Bool) -> Bool {
    kind == ElementSlot.itemKind
      ? items.guess(length, mayReflow: mayReflow) : decorations.guess(length, forKind: kind)
  }

  // The engine calls these methods through a protocol. Without the specializations, lists and grids would be
  // laid out by slower, generic code.
  @_specialize(where Items == RowArrangement<EvenRows>)
  @_specialize(where Items == RowArrangement<PatternRows>)
  @_specialize(where Items == RowArrangement<SpannedRows>)
  func element(at slot: ElementSlot) -> LayoutElement? {
    if slot.itemIndex == nil { return decorations.element(ofKind: slot.kind, around: items.length) }
    guard slot.index < count, var element = items.element(at: slot) else { return nil }
    element.frame.start += decorations.itemsStart
    return element
  }

  @_specialize(where Items == RowArrangement<EvenRows>)
  @_specialize(where Items == RowArrangement<PatternRows>)
  @_specialize(where Items == RowArrangement<SpannedRows>)
  func appendElements(in window: LayoutWindow, to elements: inout [LayoutElement]) {
    let itemLength: Double = items.length
    decorations.appendElements(beforeItems: true, around: itemLength, in: window, to: &elements)
    if count > 0 {
      let origin: Double = decorations.itemsStart
      let first: Int = elements.count
      items.appendElements(in: window.relative(to: origin), to: &elements)
      for index in first..<elements.count { elements[index].frame.start += origin }
    }
    decorations.appendElements(beforeItems: false, around: itemLength, in: window, to: &elements)
  }

  @_specialize(where Items == RowArrangement<EvenRows>)
  @_specialize(where Items == RowArrangement<PatternRows>)
  @_specialize(where Items == RowArrangement<SpannedRows>)
  func record(_ size: AxisSize?, at slot: ElementSlot) -> Bool {
    if slot.itemIndex == nil { return decorations.record(size, ofKind: slot.kind) }
    return slot.index < count && items.record(size, at: slot)
  }
}

/// Gives access to a section's decorations whatever its type of arrangement, so that a header and a footer
/// keep their measurements when the layout changes.
private protocol DecoratedSection: AnyObject {
  var decorations: SectionDecorations { get }
}

extension ArrangedSection: DecoratedSection {}
