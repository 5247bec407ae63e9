/// A stretch of one axis.
struct Span: Equatable {
  var start: Double
  var end: Double

  var length: Double { end - start }
}
