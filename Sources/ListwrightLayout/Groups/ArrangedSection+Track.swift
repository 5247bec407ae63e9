extension GroupArrangement {
  static func track(of section: ArrangedSection<GroupArrangement>) -> (any OrthogonalTrack)? {
    section.items.track == nil ? nil : section
  }
}

extension ArrangedSection: OrthogonalTrack where Items == GroupArrangement {
  var span: ClosedRange<Double> { decorations.itemsStart...(decorations.itemsStart + items.length) }

  var maximumOffset: Double {
    items.track.map { max(0, items.side + items.stack.length + $0.farInset - $0.breadth) } ?? 0
  }

  var period: Double? {
    guard let track = items.track, track.loops else { return nil }
    // An item has one cell, so it must never show at both edges at once.
    let period = items.stack.start(of: items.stack.count)
    return period > 0 && period >= track.breadth + items.stack.extent(of: 0) - Self.tolerance ? period : nil
  }

  var breadth: Double { items.track?.breadth ?? 0 }
  var scrolling: OrthogonalScrolling { items.track?.scrolling ?? .continuous }
  var pixels: PixelGrid { items.pixels }

  func frame(ofItem index: Int) -> AxisRect {
    element(at: .item(max(0, min(index, items.count - 1))))?.frame ?? .zero
  }

  func items(in range: ClosedRange<Double>) -> [(index: Int, frame: AxisRect)] {
    parts(of: range).flatMap { part in
      var elements: [LayoutElement] = []
      appendElements(
        in: LayoutWindow(along: span, across: part.range, limit: LayoutLimit.groupSize), to: &elements)
      return elements.filter(\.slot.isItem).map { element in
        var frame = element.frame
        frame.side += part.shift
        return (element.slot.index, frame)
      }
    }
  }

  func stop(ofItem index: Int) -> Double {
    stop(ofGroup: max(0, min(index, items.count - 1)) / items.template.cells.count)
  }

  func offset(showingItem index: Int) -> Double { limited(stop(ofItem: index)) }

  func firstItem(stoppingAtOrAfter offset: Double) -> Int {
    let goal = normalized(offset) - Self.tolerance
    let item = (0..<items.count).partitionPoint { self.offset(showingItem: $0) >= goal }
    return item < items.count ? item : period == nil ? max(0, items.count - 1) : 0
  }

  func restingOffset(from origin: Double, proposed: Double) -> Double {
    guard let track = items.track, track.breadth > 0 else { return 0 }
    if let period { return restingOffset(from: origin, proposed: proposed, inLoopOf: period) }
    let target = limited(proposed)
    switch track.scrolling {
    case .continuous:
      return target
    case .paging:
      let pages = Int(min(maximumOffset / track.breadth, Self.pageLimit)) + 2
      return nearestStop(to: target, beside: limited(origin), count: pages) {
        limited(Double($0) * track.breadth)
      }
    case .continuousGroupLeadingBoundary, .groupPaging, .groupPagingCentered:
      let isPaged: Bool = track.scrolling != .continuousGroupLeadingBoundary
      // The far end is a stop too, or the end of a group broader than the list could not be seen.
      let count: Int = items.stack.count + 1
      return nearestStop(to: target, beside: isPaged ? limited(origin) : target, count: count) {
        $0 < items.stack.count ? limited(stop(ofGroup: $0)) : maximumOffset
      }
    }
  }

  private func restingOffset(from origin: Double, proposed: Double, inLoopOf period: Double) -> Double {
    guard scrolling != .continuous else { return proposed }
    let from = scrolling == .continuousGroupLeadingBoundary ? proposed : origin
    let base = from - normalized(from) - period
    let count =
      scrolling == .paging
      ? Int(min((period - Self.tolerance) / breadth, Self.pageLimit)) + 1 : items.stack.count
    // The stops of three periods are enough to have one on each side.
    return nearestStop(to: proposed, beside: from, count: 3 * count) { index in
      let stop = scrolling == .paging ? Double(index % count) * breadth : stop(ofGroup: index % count)
      return base + Double(index / count) * period + stop
    }
  }

  /// The limit keeps the conversion of a count of pages to an integer from trapping.
  private static var pageLimit: Double { 1e15 }

  private func stop(ofGroup group: Int) -> Double {
    let start: Double = items.stack.start(of: group)
    guard let track = items.track, track.scrolling == .groupPagingCentered else {
      return start
    }
    return items.pixels.nearest(items.side + start + (items.stack.extent(of: group) - track.breadth) / 2)
  }

  /// The offset nearest to `target` among the stop before `origin`, the stop after it, and any stop at it.
  ///
  /// A stop is an offset at which a scroll may rest. `stop` returns each of the `count` stops, ascending.
  private func nearestStop(to target: Double, beside origin: Double, count: Int, _ stop: (Int) -> Double)
    -> Double
  {
    // A stop within half a pixel of `origin` counts as being at it.
    let tolerance: Double = items.pixels.points(1) / 2
    let before: Int = max(0, (0..<count).partitionPoint { stop($0) >= origin - tolerance } - 1)
    let after: Int = min(count - 1, (0..<count).partitionPoint { stop($0) > origin + tolerance })
    var best: Double = stop(before)
    for candidate in [stop(min(before + 1, after)), stop(max(after - 1, before)), stop(after)]
    where abs(candidate - target) < abs(best - target) { best = candidate }
    return best
  }
}
