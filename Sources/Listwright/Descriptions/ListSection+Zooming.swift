/// What `onZoom` tells `GridZoom`.
struct ZoomSetting: FeatureSetting {
  let featureName: String = "zooming"
  let columns: ClosedRange<Int>
  let action: (Int) -> Void
}

extension ListSection {
  /// Lets a pinch, or the wheel with Ctrl, change the columns of a grid or a waterfall.
  ///
  /// ```swift
  /// ListSection("photos", items: photos).layout(.grid(columns: model.columns))
  ///   .onZoom(columns: 2...8) { model.columns = $0 }
  /// ```
  ///
  /// Show the section again with the count that `action` is given. The item under the fingers stays there.
  ///
  /// Between two counts the items are drawn scaled, so that they follow the fingers.
  public func onZoom(columns: ClosedRange<Int>, _ action: @escaping (Int) -> Void) -> ListSection {
    changing { section in
      let bounds = [columns.lowerBound, columns.upperBound].map {
        Int(
          section.handlers.extras.checked(
            Double($0), in: 1...Double(LayoutLimit.columns), name: "A zoom's column count"))
      }
      section.handlers.extras.featureSettings.append(
        ZoomSetting(columns: bounds[0]...bounds[1], action: action))
    }
  }
}
