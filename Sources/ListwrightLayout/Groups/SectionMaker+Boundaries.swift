extension SectionMaker {
  /// The boundary views that the section supplies. If one lies beside the items and the section makes room
  /// for it, `insets` is widened on that side.
  mutating func boundaryViews(_ boundaries: [LayoutBoundary], insets: inout AxisInsets) -> [BoundaryView] {
    let stated: AxisInsets = insets
    var views: [BoundaryView] = []
    for boundary in boundaries {
      guard let index = kindIndex(of: boundary.kind) else { continue }
      guard !views.contains(where: { $0.kindIndex == index }) else {
        reportDuplicate(of: boundary.kind)
        continue
      }
      var view: BoundaryView = boundaryView(boundary, kindIndex: index, insets: stated)
      if view.extendsBoundary && view.along.position == 0.5 && view.size.breadth < view.availableBreadth {
        // The items are laid out beside it, so its breadth has to be known before it is measured.
        view.fitting.measuresBreadth = false
        let frame: AxisRect = view.frame(on: 0, extent: 0)
        if view.across.position == 0 { insets.near = max(insets.near, frame.farSide.clampedLength) }
        if view.across.position == 1 {
          insets.far = max(insets.far, (check.containerSize.breadth - frame.side).clampedLength)
        }
      }
      views.append(view)
    }
    return views
  }

  mutating func addBackgrounds(_ backgrounds: [LayoutBackground], to decorations: inout SectionDecorations) {
    // A section with no items still has something to lie behind if it shows a header or a footer.
    guard check.itemCount > 0 || decorations.length(around: 0) > 0 else { return }
    for background in backgrounds {
      guard let index = kindIndex(of: background.kind) else { continue }
      guard !decorations.hasView(at: index) else {
        reportDuplicate(of: background.kind)
        continue
      }
      decorations.add(
        SectionDecorations.Background(
          kindIndex: index, coversItemsOnly: false, insets: check.offsets(background.insets)))
    }
    if let index = kindIndex(of: .background), !decorations.hasView(at: index) {
      decorations.add(
        SectionDecorations.Background(kindIndex: index, coversItemsOnly: false, insets: check.offsets(.zero)))
    }
  }

  private mutating func reportDuplicate(of kind: SupplementaryKind) {
    check.report(
      "The layout places the kind \"\(kind)\" twice, so only the first place is used.",
      fix: "Give each boundary view and background a kind of its own.")
  }

  private mutating func boundaryView(_ boundary: LayoutBoundary, kindIndex: Int, insets: AxisInsets)
    -> BoundaryView
  {
    let supplied: LayoutInput.Supplementary = input.supplementaries[kindIndex]
    var room: AxisSize = check.containerSize
    if boundary.followsInsets { room.breadth = (room.breadth - insets.near - insets.far).clampedLength }
    let dimensions: PerDirection<LayoutDimension> = check.dimensions(
      width: boundary.width, height: boundary.height)
    let container: ListSize = check.axis.turn(room)
    let breadth: Double = check.pixels.nearestVisible(dimensions.across.points(in: container).clampedLength)
    let length: CheckedLength =
      supplied.height.map { check.length(of: $0, itemBreadth: breadth, viewCount: 1) }
      ?? CheckedLength(
        points: dimensions.along.points(in: container).clampedLength,
        isEstimated: dimensions.along.isEstimated)
    var attachments: PerDirection<Attachment> = check.attachments(boundary.anchor, viewAnchor: nil)
    if boundary.extendsBoundary { attachments.along.moveOutside() }
    let fitting = Fitting(
      size: AxisSize(length: check.pixels.nearestVisible(length.points), breadth: breadth),
      measuresLength: length.isEstimated, measuresBreadth: dimensions.across.isEstimated,
      breadthLimit: dimensions.across.isEstimated ? room.breadth : .infinity)
    return BoundaryView(
      kindIndex: kindIndex, kind: boundary.kind, fitting: fitting, along: attachments.along,
      across: attachments.across, availableSide: boundary.followsInsets ? insets.near : 0,
      availableBreadth: room.breadth, extendsBoundary: boundary.extendsBoundary,
      isPinned: supplied.isPinned ?? boundary.isPinned)
  }
}
