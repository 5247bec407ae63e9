/// Something on screen that could be the anchor. Its span and the clear area are measured from the viewport's start.
struct AnchorCandidate {
  var subject: AnchorSubject
  var span: Span
  var clearArea: Span

  var shownLength: Double { min(span.end, clearArea.end) - max(span.start, clearArea.start) }

  /// Whether some of it is in the clear area. One of no length shows if it lies there.
  var shows: Bool { shownLength > Tolerance.rounding || (span.length == 0 && shownLength == 0) }

  /// Whether it shows three quarters of itself, or fills more than half of the clear area.
  var isProminent: Bool {
    shownLength >= span.length * 0.75 - Tolerance.rounding
      || shownLength > clearArea.length / 2 + Tolerance.rounding
  }

  func resizeHold(from edge: ListEdge, isPushedByBars: Bool = false) -> ResizeHold {
    ResizeHold(edge: edge, span: span, clearArea: clearArea, isPushedByBars: isPushedByBars)
  }
}

/// Everything about the screen that the choice of an anchor depends on. It serves a list and a carousel alike.
struct ScreenState {
  /// The items that show in the clear area, in reading order.
  var rows: [AnchorCandidate] = []
  /// The item or section that stands in when only headers, footers or gaps show.
  var nearest: AnchorCandidate?
  /// Whether the list rests at its gravity edge and is free to follow it.
  var followsEdge: Bool = false
  /// The row or header that the user is attending to, if it is in view.
  var attended: AnchorCandidate?
  /// Whether `attended` is a header that pinning holds away from its own place.
  var isAttendedPinned: Bool = false
  /// The rows that such a header covers, if no other row of its section shows.
  var rowsBehindAttended: [ItemPlace] = []
  /// The item that was last chosen as the one being read.
  var lastRead: ItemPlace?

  /// The item that the user is reading.
  var rowBeingRead: AnchorCandidate? {
    rows.first { $0.subject.place == lastRead } ?? rows.first(where: \.isProminent) ?? rows.first ?? nearest
  }

  /// `first`, then the rows after it, and then those before it, nearest first. They take over in this order.
  func successors(from first: AnchorCandidate) -> [AnchorCandidate] {
    let owner = first.subject.owner
    return [first] + rows.filter { $0.subject.owner > owner }
      + rows.filter { $0.subject.owner < owner }.reversed()
  }
}
