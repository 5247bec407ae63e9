/// Where in the clear area a request puts its target.
struct Aligning: Equatable {
  var alignment: ScrollAlignment
  /// The room to leave between the target and the edge that it is aligned with. A centred target moves this far
  /// towards the end.
  var margin: Double = 0

  /// The offset at which `span` is so placed in `area`, for a list that is now at `current`.
  func offset(showing span: Span, in area: Span, from current: Double) -> Double {
    let inner = Span(start: area.start + margin, end: area.end + (alignment == .center ? margin : -margin))
    return alignment.offset(showing: span, in: inner, from: current)
  }
}
