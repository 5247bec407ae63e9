/// What `onMoveSection` tells `SectionDrag`.
struct SectionMoveSetting: FeatureSetting {
  let featureName: String = "moving of sections"
  let allows: (SectionMove) -> Bool
  let perform: (SectionMove) -> Void
}

extension ListSection {
  /// Lets the user drag the whole section by its header, to another place among the sections that have this modifier.
  ///
  /// The arrow keys then stop at the header, where Alt and an arrow move the section.
  ///
  /// - Parameters:
  ///   - isAllowed: Vetoes a place.
  ///   - perform: Called when the section is dropped somewhere new. Change the model and show it.
  public func onMoveSection(
    allowing isAllowed: @escaping (SectionMove) -> Bool = { _ in true },
    perform: @escaping (SectionMove) -> Void
  ) -> ListSection {
    changing {
      $0.handlers.extras.featureSettings.append(SectionMoveSetting(allows: isAllowed, perform: perform))
    }
  }
}
