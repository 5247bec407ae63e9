extension SectionMaker {
  mutating func makeWaterfall(_ spec: GridSpec) -> any SectionGeometry {
    let insets: AxisInsets = pixelInsets(spec.insets)
    let lineSpacing: Int = check.pixels.pixelCount(check.spacing(spec.lineSpacing))
    let columns: Columns = check.columns(spec.columns, spacing: spec.spacing, insets: insets)
    let height: ItemHeight = itemHeight(stated: spec.height)
    let defaultShape: RowShape = check.shape(columns, height: height, viewCount: check.itemCount)
    let itemSpecs: [WaterfallArrangement.ItemSpec] = itemSpecs(defaultShape: defaultShape, height: height)
    let decorations: SectionDecorations = presetDecorations(insets: insets)
    let items = WaterfallArrangement(
      defaultShape, itemSpecs: itemSpecs, lineSpacing: lineSpacing,
      rowHeights: spec.height == nil ? .open : .overridable,
      guesses: guessesItems(isHeightUnstated: spec.height == nil), check: check)
    return makeSection(items, in: decorations)
  }

  private mutating func itemSpecs(defaultShape: RowShape, height: ItemHeight)
    -> [WaterfallArrangement.ItemSpec]
  {
    guard input.itemHeight != nil || input.spansWidth != nil else { return [] }
    let fullWidthShape: RowShape = check.shape(
      defaultShape.columns.merged, height: height, viewCount: check.itemCount)
    var emptyCount: Int = 0
    return (0..<check.itemCount).map { item in
      let isFullWidth: Bool = input.spansWidth?(item) ?? false
      var shape: RowShape = isFullWidth ? fullWidthShape : defaultShape
      let stated: ItemHeight? = input.itemHeight?(item)
      if let stated {
        shape = check.shape(shape.columns, height: stated, viewCount: emptyCount + 1, item: item)
        if shape.length == 0 { emptyCount += 1 }
      }
      return WaterfallArrangement.ItemSpec(
        length: Int32(clamping: shape.length), isEstimated: shape.isEstimated, isFullWidth: isFullWidth,
        isFixedByItem: stated != nil && !shape.isEstimated, isUnstated: stated == nil)
    }
  }
}
