/// The one place where the axis, mirroring and the host's insets are applied.
///
/// The engine works as if every list were vertical and left to right. Its content starts at zero, insets
/// included, and its sides are measured from the viewport's leading edge.
struct Projection: Equatable {
  let axis: ListAxis
  let isMirrored: Bool
  let size: AxisSize
  let hostInsets: AxisInsets
  /// The sum of the host's insets and the list's own.
  private(set) var insets: AxisInsets
  let pixels: PixelGrid
  private let textScale: Double

  init(_ viewport: Viewport, axis: ListAxis, contentInsets: ListInsets) {
    func usable(_ length: Double) -> Double { length > 0 ? min(length, LayoutLimit.length) : 0 }
    func sum(_ first: ListInsets, _ second: ListInsets) -> AxisInsets {
      func edge(_ side: (ListInsets) -> Double) -> Double { usable(side(first)) + usable(side(second)) }
      return axis.turn(
        ListInsets(
          top: edge(\.top), leading: edge(\.leading), bottom: edge(\.bottom), trailing: edge(\.trailing)))
    }
    self.axis = axis
    isMirrored = viewport.direction == .rightToLeft
    size = axis.turn(ListSize(width: usable(viewport.size.width), height: usable(viewport.size.height)))
    hostInsets = sum(viewport.insets, .zero)
    insets = sum(viewport.insets, contentInsets)
    pixels = PixelGrid(scale: viewport.scale > 0 ? (0.0625...64).clamping(viewport.scale) : 1)
    textScale = viewport.textScale
  }

  /// The projection with at least `breadth` kept clear at the far side. The list's own inset counts towards that.
  func keepingClear(_ breadth: Double) -> Projection {
    var projection = self
    projection.insets.far = max(insets.far, hostInsets.far + breadth)
    return projection
  }

  var hasRoom: Bool { size.length > 0 && size.breadth > 0 }

  /// The size that sections are laid out in.
  var room: AxisSize {
    AxisSize(
      length: max(0, size.length - insets.start - insets.end),
      breadth: max(0, size.breadth - insets.near - insets.far))
  }

  /// Whether a frame is too broad to share its line with another like it, as a row of a list is.
  func isAloneOnLine(_ frame: AxisRect) -> Bool { frame.breadth > room.breadth * 0.6 }

  /// Whether a row of some length is one page of a list that snaps to pages, however it was rounded to pixels.
  func isPageLong(_ length: Double) -> Bool { abs(length - room.length) < max(1, 1 / pixels.scale) }

  var container: LayoutContainer {
    var container = LayoutContainer(size: axis.turn(room), axis: axis, scale: pixels.scale)
    container.textScale = textScale
    return container
  }

  /// The viewport at `offset`.
  func bounds(at offset: Double) -> AxisRect {
    AxisRect(start: offset, side: 0, length: size.length, breadth: size.breadth)
  }

  /// How far the window reaches beyond the viewport, along the list and across it.
  var margin: AxisSize { AxisSize(length: size.length / 4, breadth: size.breadth / 4) }

  /// The window, which is the viewport and a quarter as much again on every side. Cells are made ready in it.
  func window(at offset: Double) -> AxisRect {
    bounds(at: offset).grown(along: margin.length, across: margin.breadth)
  }

  private var mirrorsAlong: Bool { isMirrored && axis == .horizontal }
  private var mirrorsAcross: Bool { isMirrored && axis == .vertical }

  /// A point given from the viewport's top left, as a rectangle of no size in the content.
  func locate(_ point: ListPoint, at offset: Double) -> AxisRect {
    let turned: AxisRect = axis.turn(ListRect(x: point.x, y: point.y, width: 0, height: 0))
    return AxisRect(
      start: offset + (mirrorsAlong ? size.length - turned.start : turned.start),
      side: mirrorsAcross ? size.breadth - turned.side : turned.side, length: 0, breadth: 0)
  }

  /// A frame that is measured from the viewport's start, as one that is measured from its top left.
  func unturned(_ frame: AxisRect) -> ListRect {
    var turned = frame
    if mirrorsAlong { turned.start = size.length - frame.end }
    if mirrorsAcross { turned.side = size.breadth - frame.farSide }
    return axis.turn(turned)
  }

  /// A rectangle that is measured from the top left of something of `size`, as one measured from its start and leading side.
  func turned(_ rect: ListRect, inside size: AxisSize) -> AxisRect {
    var turned: AxisRect = axis.turn(rect)
    if mirrorsAlong { turned.start = size.length - turned.end }
    if mirrorsAcross { turned.side = size.breadth - turned.farSide }
    return turned
  }

  /// Converts a distance across the list from rightwards or down to towards the trailing side.
  func across(_ distance: Double) -> Double {
    mirrorsAcross ? -distance : distance
  }

  /// The key that would do the same in a list that is read left to right.
  func unmirrored(_ key: Keystroke.Key) -> Keystroke.Key {
    isMirrored && key == .left ? .right : isMirrored && key == .right ? .left : key
  }

  /// An arrow key as a step along the list or across it.
  func step(for key: Keystroke.Key) -> (along: Int, across: Int) {
    let x: Int = (key == .right ? 1 : key == .left ? -1 : 0) * (isMirrored ? -1 : 1)
    let y: Int = key == .down ? 1 : key == .up ? -1 : 0
    return axis == .vertical ? (y, x) : (x, y)
  }

  /// The host's offset along the axis, for the engine's offset within `range`.
  func hostOffset(for offset: Double, in range: ClosedRange<Double>) -> Double {
    mirrorsAlong ? range.upperBound - offset - hostInsets.end : offset - range.lowerBound - hostInsets.start
  }

  /// The inverse of `hostOffset(for:in:)`.
  func offset(forHost offset: Double, in range: ClosedRange<Double>) -> Double {
    mirrorsAlong ? range.upperBound - offset - hostInsets.end : offset + range.lowerBound + hostInsets.start
  }

  func along(_ point: ListPoint) -> Double {
    axis == .vertical ? point.y : point.x
  }

  func point(along distance: Double) -> ListPoint {
    axis == .vertical ? ListPoint(x: 0, y: distance) : ListPoint(x: distance, y: 0)
  }

  func point(across distance: Double) -> ListPoint {
    axis == .vertical ? ListPoint(x: distance, y: 0) : ListPoint(x: 0, y: distance)
  }

  /// The host's offset across the axis, for a sideways offset between zero and `overflow`.
  func hostOffset(forSideways offset: Double, overflow: Double) -> Double {
    mirrorsAcross ? overflow - offset - hostInsets.far : offset - hostInsets.near
  }

  /// The inverse of `hostOffset(forSideways:overflow:)`.
  func sidewaysOffset(forHost offset: Double, overflow: Double) -> Double {
    mirrorsAcross ? overflow - offset - hostInsets.far : offset + hostInsets.near
  }

  /// - Parameter overflow: How far the list can be scrolled sideways.
  func hostSize(contentLength: Double, in range: ClosedRange<Double>, overflow: Double) -> ListSize {
    let length = (mirrorsAlong ? range.upperBound + size.length : contentLength) - range.lowerBound
    return axis.turn(
      AxisSize(
        length: max(0, length - hostInsets.start - hostInsets.end),
        breadth: max(0, size.breadth - hostInsets.near - hostInsets.far) + overflow))
  }

  /// A frame in the host's content coordinates, for a viewport whose corner is at `corner`.
  func hostFrame(_ frame: AxisRect, in range: ClosedRange<Double>, corner: ListPoint) -> ListRect {
    var turned: AxisRect = frame
    turned.start = hostOffset(for: mirrorsAlong ? frame.end - size.length : frame.start, in: range)
    turned.side =
      (mirrorsAcross ? size.breadth - frame.farSide : frame.side) + (axis == .vertical ? corner.x : corner.y)
    return axis.turn(turned)
  }
}
