/// A badge in one repeat of a compositional layout.
struct GroupBadge: Equatable {
  /// An index into the section's supplementaries.
  var kindIndex: Int
  /// The node that it lies on, and that node's first cell.
  var node: Int
  var item: Int
  var dimensions: PerDirection<LayoutDimension>
  var attachments: PerDirection<Attachment>

  /// How the badge is sized on an item or a group of the size `parent`. A fraction is rounded down, so that
  /// the badge stays inside.
  func fitting(on parent: AxisSize, axis: ListAxis, pixels: PixelGrid) -> Fitting {
    func size(_ dimension: LayoutDimension) -> Double {
      let points: Double = dimension.points(in: axis.turn(parent)).clampedLength
      switch dimension {
      case .absolute, .estimated: return pixels.nearestVisible(points)
      case .fractionalWidth, .fractionalHeight: return abs(pixels.covering(-points))
      }
    }
    return Fitting(
      size: AxisSize(length: size(dimensions.along), breadth: size(dimensions.across)),
      measuresLength: dimensions.along.isEstimated, measuresBreadth: dimensions.across.isEstimated)
  }

  func frame(ofSize size: AxisSize, on parent: AxisRect) -> AxisRect {
    AxisRect(
      start: attachments.along.origin(ofSize: size.length, on: parent.start, extent: parent.length),
      side: attachments.across.origin(ofSize: size.breadth, on: parent.side, extent: parent.breadth),
      length: size.length, breadth: size.breadth)
  }
}

extension LayoutCheck {
  /// The attachments that put a view's point `viewAnchor` at a rectangle's point `anchor`. The offsets of
  /// both anchors are added. With nil, the view's point is the same edge or corner as the rectangle's.
  mutating func attachments(_ anchor: LayoutAnchor, viewAnchor: LayoutAnchor?) -> PerDirection<Attachment> {
    func attachment(_ part: (ListPoint) -> Double) -> Attachment {
      var attachment = Attachment(inside: part(anchor.position))
      attachment.offset = offset(part(anchor.absoluteOffset) + part(viewAnchor?.absoluteOffset ?? .zero))
      attachment.pivot =
        part((viewAnchor ?? anchor).position)
        - offset(part(anchor.fractionalOffset) + part(viewAnchor?.fractionalOffset ?? .zero))
      return attachment
    }
    return PerDirection(horizontal: attachment(\.x), vertical: attachment(\.y), axis: axis)
  }

  /// The dimensions of a badge or a boundary view, where one that cannot be used is measured instead.
  mutating func dimensions(width: LayoutDimension, height: LayoutDimension) -> PerDirection<LayoutDimension> {
    func checked(_ dimension: LayoutDimension) -> LayoutDimension {
      if dimension.value > 0 && dimension.value.isValidLength { return dimension }
      report(
        "The dimension \(dimension) of a badge or boundary view cannot be used, so it is measured instead.",
        fix: "Give a size above 0 and up to 1,000,000 points.")
      return .estimated(ItemHeight.defaultEstimate)
    }
    return PerDirection(horizontal: checked(width), vertical: checked(height), axis: axis)
  }
}
