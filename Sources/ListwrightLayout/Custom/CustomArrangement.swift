/// The items of a `CustomLayout`, which gave all its frames at once.
struct CustomArrangement: ItemArrangement {
  /// What the layout was asked. It is not asked again while this stays equal.
  struct Question: Equatable {
    var spec: CustomSpec
    var count: Int
    var container: LayoutContainer
  }

  let question: Question
  let index: FrameIndex
  let length: Double
  /// What was wrong with the layout's answer.
  let problems: [LayoutProblem]

  var rowHeights: RowHeightPolicy { .ignored }

  func element(at slot: ElementSlot) -> LayoutElement? {
    slot.isItem ? LayoutElement(item: slot.index, at: index.frames[slot.index]) : nil
  }

  func appendElements(in window: LayoutWindow, to elements: inout [LayoutElement]) {
    for item in index.items(touching: window.along, limit: window.limit - elements.count) {
      elements.append(LayoutElement(item: item, at: index.frames[item]))
    }
  }

  func record(_ size: AxisSize?, at slot: ElementSlot) -> Bool { false }
  func copyMeasurements(from old: CustomArrangement, surviving: [SurvivingRun]) {}
}

extension LayoutElement {
  /// An item whose cell is not measured.
  init(item: Int, at frame: AxisRect) {
    self.init(slot: .item(item), frame: frame, fitting: Fitting(size: frame.size))
  }
}

extension LayoutCheck {
  /// A frame that an app's layout has given, with its edges on pixels, or nil if it cannot be used.
  func frame(_ given: ListRect) -> AxisRect? {
    let frame = axis.turn(given)
    guard (0...LayoutLimit.customLength).contains(frame.start), abs(frame.side).isValidLength,
      frame.length.isValidLength, frame.breadth.isValidLength
    else { return nil }
    let (start, side) = (pixels.nearest(frame.start), pixels.nearest(frame.side))
    return AxisRect(
      start: start, side: side, length: pixels.nearest(frame.end) - start,
      breadth: pixels.nearest(frame.farSide) - side)
  }

  /// The frame of an item that has no usable one.
  func fallbackFrame(at start: Double) -> AxisRect {
    AxisRect(start: start, side: 0, length: ItemHeight.defaultEstimate, breadth: containerSize.breadth)
  }
}

extension LayoutProblem {
  static func unusableFrame(_ frame: ListRect, item: Int, fallback: String) -> LayoutProblem {
    LayoutProblem(
      item: item, cause: "The layout gave the frame \(frame), so the item \(fallback).",
      fix: "Give finite frames that do not start before the section, with sizes from 0 to 1,000,000 points.")
  }
}
