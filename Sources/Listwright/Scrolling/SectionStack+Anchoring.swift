// Turning a held element into an offset.
extension SectionStack {
  /// Where the viewport must be for `subject` to be held as asked. The offset may lie past either end.
  func target(holding subject: AnchorSubject, _ hold: ScrollAnchor.Hold) -> ViewportTarget {
    let frame = frame(of: subject)
    let section = subject.owner.section
    var target = ViewportTarget(offset: frame.start, fixedPosition: frame.start)
    switch hold {
    case .distance(let distance):
      target.offset -= distance
    case .throughResize(let hold):
      let area = clearArea(inSection: section, for: frame)
      target.offset -= hold.distance(length: frame.length, in: area, pixels: projection.pixels)
    case .aligned(let aligning):
      target.offset = offset(aligning: subject, aligning, from: frame.start)
    case .point(let fraction, let position):
      target.offset += projection.pixels.nearest(fraction * frame.length - position)
    case .restored(let distance):
      target.offset -= restoredDistance(distance, of: subject, frame: frame)
      // An item that starts far above the viewport reaches into it only once its true length is known.
      target.elementToMeasure = subject.key
    case .keptInView(let usual, let before):
      target = self.target(holding: subject, usual)
      let isHidden = frame.end - target.offset < before.clearArea.start + Tolerance.rounding
      guard isHidden, frame.length < before.span.length else { break }
      target.offset = frame.start - clearArea(inSection: section, for: frame).start
      // A row that has taken the anchor's place may have only its estimate so far.
      target.elementToMeasure = subject.key
    }
    return target
  }

  /// Stops short of `edge` if going there would take a tapped row's leading edge out of the clear area.
  func target(following edge: ViewportTarget, keeping row: TappedRow) -> ViewportTarget {
    let frame = frame(of: .element(row.key))
    let area =
      row.key.isItem ? clearArea(inSection: row.key.section, for: frame) : landingArea(inSection: nil)
    let (start, earliest) = (frame.start - edge.offset, min(area.start, row.span.start))
    var target = edge
    if row.isImmediate || frame.length > row.span.length + Tolerance.visible {
      if start < earliest {
        target = self.target(holding: .element(row.key), .distance(earliest))
      } else if start >= area.end {
        let latest = max(row.span.start, area.start, area.end - frame.length)
        target = self.target(holding: .element(row.key), .distance(latest))
      }
    }
    target.elementToMeasure = row.key
    return target
  }

  /// The offset at which a request puts `subject`, for a list that is now at `current`.
  func offset(aligning subject: AnchorSubject, _ aligning: Aligning, from current: Double) -> Double {
    let (frame, section) = (frame(of: subject), subject.owner.section)
    // A section's own header is not covered by itself.
    let isRow = subject.owner.item != nil || subject.key.flatMap(extraRow(at:)) != nil
    let area = landingArea(inSection: isRow ? section : nil, for: frame)
    let offset = aligning.offset(showing: frame.mainSpan, in: area, from: current)
    return aligning.alignment == .center ? projection.pixels.nearest(offset) : offset
  }

  /// The subject's frame, without pinning. A section, or an element that the layout leaves out, has no length.
  func frame(of subject: AnchorSubject) -> AxisRect {
    subject.key.flatMap(element(at:))?.frame
      ?? AxisRect(
        start: origin(ofSection: subject.owner.section), side: 0, length: 0, breadth: projection.size.breadth)
  }

  /// Converts a saved distance to one from the viewport's start. At another size the item must still show.
  private func restoredDistance(_ saved: Double, of subject: AnchorSubject, frame: AxisRect) -> Double {
    let distance = saved + projection.hostInsets.start
    // A request puts a row of no length exactly at the viewport's end.
    guard distance < projection.size.length || (frame.length == 0 && distance == projection.size.length)
    else {
      return projection.room.length / 2 + projection.hostInsets.start
    }
    let clear = clearArea(inSection: subject.owner.section, for: frame)
    guard let place = subject.place, distance + frame.length <= clear.start else { return distance }
    // A section's last item is saved too when only the footer after it shows, and is then rightly out of view.
    let isLast = place.item == sections[place.section].count - 1
    let sectionEnd = origin(ofSection: place.section) + lengths[place.section]
    if isLast && distance + sectionEnd - frame.start > 0 { return distance }
    return clear.start - projection.pixels.nearest(frame.length / 2)
  }
}
