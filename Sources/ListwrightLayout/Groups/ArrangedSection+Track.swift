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

  var breadth: Double { items.track?.breadth ?? 0 }
  var scrolling: OrthogonalScrolling { items.track?.scrolling ?? .continuous }
  var pixels: PixelGrid { items.pixels }

  func frame(ofItem index: Int) -> AxisRect {
    element(at: .item(max(0, min(index, items.count - 1))))?.frame ?? .zero
  }

  func items(in range: ClosedRange<Double>) -> [(index: Int, frame: AxisRect)] {
    var elements: [LayoutElement] = []
    appendElements(in: LayoutWindow(along: span, across: range, limit: LayoutLimit.groupSize), to: &elements)
    return elements.filter(\.slot.isItem).map { ($0.slot.index, $0.frame) }
  }

  func stop(ofItem index: Int) -> Double {
    stop(ofGroup: max(0, min(index, items.count - 1)) / items.template.cells.count)
  }

  func offset(showingItem index: Int) -> Double { clamped(stop(ofItem: index)) }

  func firstItem(stoppingAtOrAfter offset: Double) -> Int {
    // Offsets that differ by less than this differ only by floating-point error.
    let tolerance = 1e-4
    return (0..<max(0, items.count - 1)).partitionPoint { self.offset(showingItem: $0) >= offset - tolerance }
  }

  func restingOffset(from origin: Double, proposed: Double) -> Double {
    guard let track = items.track, track.breadth > 0 else { return 0 }
    let target: Double = clamped(proposed)
    switch track.scrolling {
    case .continuous:
      return target
    case .paging:
      // The limit keeps the conversion to an integer from trapping.
      let pageLimit: Double = 1e15
      let pages: Int = Int(min(maximumOffset / track.breadth, pageLimit)) + 2
      return nearestStop(to: target, beside: clamped(origin), count: pages) {
        clamped(Double($0) * track.breadth)
      }
    case .continuousGroupLeadingBoundary, .groupPaging, .groupPagingCentered:
      let isPaged: Bool = track.scrolling != .continuousGroupLeadingBoundary
      // The far end is a stop too, or the end of a group broader than the list could not be seen.
      let count: Int = items.stack.count + 1
      return nearestStop(to: target, beside: isPaged ? clamped(origin) : target, count: count) {
        $0 < items.stack.count ? clamped(stop(ofGroup: $0)) : maximumOffset
      }
    }
  }

  private func clamped(_ offset: Double) -> Double {
    offset > 0 ? min(offset, maximumOffset) : 0
  }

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
