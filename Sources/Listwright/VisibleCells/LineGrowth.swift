/// Adds up how far the lines that have been measured push those beyond them, before the geometry knows of it.
struct LineGrowth {
  /// How far the lines before the current one push it outwards. It is negative if they have shrunk.
  private(set) var distance: Double = 0
  private var line: (start: Double, surplus: Double, breadth: Double) = (.nan, 0, 0)
  private let listBreadth: Double

  init(listBreadth: Double) {
    self.listBreadth = max(1, listBreadth)
  }

  /// Whether it has come to any element yet.
  var isGrowing: Bool { !line.start.isNaN }

  /// Goes on to the next element. Those that start together make a line.
  mutating func move(to frame: AxisRect) {
    guard frame.start != line.start else { return }
    // A waterfall's other columns may stay as they are. Supposing that they shrink too would make cells for nothing.
    distance += line.surplus * (line.surplus < 0 ? min(1, line.breadth / listBreadth) : 1)
    line = (frame.start, 0, 0)
  }

  /// Notes that the current element, whose frame is `frame`, needs `length`.
  mutating func add(_ length: Double, for frame: AxisRect) {
    let surplus = length - frame.length
    line.surplus = line.breadth == 0 ? surplus : max(line.surplus, surplus)
    line.breadth += frame.breadth
  }
}
