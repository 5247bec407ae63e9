/// Works out how long the list must be to show all of its content, up to a limit.
///
/// Unless the last pass has the answer, it lays the content out apart from the list, on spare cells. So it works at any
/// breadth and off screen, and disturbs nothing that shows.
@MainActor
final class LengthFitter {
  private struct Question: Equatable {
    let projection: Projection
    let resolveCount: Int
  }

  private let parts: EngineParts
  private var last: (question: Question, length: Double)?
  private var isFitting: Bool = false

  init(_ parts: EngineParts) { self.parts = parts }

  /// Drops the last answer, since some cell may need another size.
  func forget() { last = nil }

  /// - Parameters:
  ///   - projection: The list, with the limit as its length.
  ///   - isDrawn: Whether the cells of the last pass are all measured and placed.
  func length(in projection: Projection, isDrawn: Bool, isInPass: Bool) -> Double {
    let (stack, limit) = (parts.stack, projection.size.length)
    guard projection.hasRoom, !isInPass, !isFitting else {
      return min(limit, last?.length ?? stack.ownLength)
    }
    isFitting = true
    defer { isFitting = false }
    let waiting = parts.presentation.preview()
    let isCurrent = isDrawn && waiting == nil && projection.hasSameBreadth(as: stack.projection)
    if isCurrent {
      let bounds = stack.projection.bounds(at: parts.scrolling.offset)
      let isWhole = bounds.start <= 0 && bounds.end >= stack.contentLength
      if isWhole || limit <= stack.projection.size.length { return min(limit, stack.ownLength) }
    }
    let question = Question(projection: projection, resolveCount: parts.presentation.resolveCount)
    if let last, last.question == question { return last.length }
    let length = measure(
      waiting ?? stack.sections.map(\.description), in: projection, usesShownCells: isCurrent)
    last = (question, length)
    return length
  }

  private func measure(_ sections: [SectionDescription], in projection: Projection, usesShownCells: Bool)
    -> Double
  {
    let (presentation, limit) = (parts.presentation, projection.size.length)
    let stack = SectionStack(clock: parts.clock, presentation: presentation)
    _ = stack.apply(Reconciliation(from: [], to: sections), projection: projection)
    let measurer = CellMeasurer(
      stack: stack, editMode: EditMode(stack: stack, clock: parts.clock), costs: parts.pool.costs,
      log: presentation.log)
    let cells = VisibleCells(
      stack: stack, pool: parts.pool, measurer: measurer, presentation: presentation, link: parts.link)
    var (measured, found): (Set<ElementKey>, [PlacedElement]) = ([], [])
    repeat {
      stack.findElements(in: projection.bounds(at: 0), into: &found)
      found.removeAll { measured.contains($0.key) || $0.frame.start >= limit }
      for key in found.lazy.map(\.key) {
        // The rows before this one may have grown, and pushed it past the limit.
        guard let layout = stack.element(at: key)?.layout, layout.frame.start < limit else { continue }
        measured.insert(key)
        if usesShownCells, let shown = parts.cells[key], !shown.isStale, !shown.sizing.isInvalid,
          let (fitting, size) = shown.sizing.measurement, fitting == layout.fitting
        {
          _ = stack.record(size, at: key)
        } else if let element = cells.preparedElement(at: key) {
          _ = measurer.recordSize(of: element, as: layout, allowsEmpty: true)
          cells.release(element)
        }
        stack.applyRecordedSizes()
      }
    } while !found.isEmpty && measured.count < SectionStack.elementLimit
    parts.pool.hideReturned()
    return min(limit, stack.ownLength)
  }
}

extension SectionStack {
  /// The content's length, without what the placeholder takes only to fill the viewport.
  fileprivate var ownLength: Double { contentLength - (placeholder?.extraLength ?? 0) }
}

extension Projection {
  /// Whether the two differ at most in their length.
  fileprivate func hasSameBreadth(as other: Projection) -> Bool {
    (axis, size.breadth, insets) == (other.axis, other.size.breadth, other.insets)
  }
}
