#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright

extension CollectionViewPresenter {
  /// Gives a diagnostic for each thing that the description asks for and that a collection view does not do.
  func reportUnsupportedFeatures(of sections: [PresentedSection]) {
    if animation.transition != .fade { reportMissing("row transitions", in: nil) }
    for section in sections {
      let description = section.description
      let interactions = description.handlers.interactions
      if interactions.typedNames != nil { reportMissing("typing to select", in: description) }
      if interactions.copiedLine != nil { reportMissing("copying of rows", in: description) }
      if interactions.onDragRest != nil { reportMissing("call for a resting drag", in: description) }
      if description.handlers.onKey != nil { reportMissing("key handling for onKey", in: description) }
      if interactions.leadingSwipe == .short || interactions.trailingSwipe == .short {
        presentation.log.report(
          ListDiagnostic(
            section: description.id,
            cause: "A presenter has no short swipes, so the action is an ordinary button.",
            fix: "Use a ListScrollView."))
      }
      if interactions.headerMenu != nil { reportMissing("menu on a header", in: description) }
      if description.supplements.contains(where: { $0.extraRow != nil }) {
        reportMissing("skeleton, empty row or trailing rows", in: description)
      }
      if description.paging != nil { reportMissing("loading from a PagedSource", in: description) }
      if description.handlers.hasExtras { reportUnsupportedExtras(of: description) }
      if section.hasTransition { reportMissing("row transitions", in: description) }
      if description.role != .content && description.supplements.contains(where: { $0.isPinned == true }) {
        reportMissing("pinning for the whole list", in: description)
      }
    }
  }

  /// UIKit's check marks and handles are accessories, which only a list cell can have.
  func reportMissingEditControls() {
    guard isEditing else { return }
    for section in sections where !section.items.isEmpty {
      guard section.model.translation?.isVerticalList == false || section.model.hasPlainCollectionViewCells
      else { continue }
      presentation.reportAfterUIKitReturns(
        ListDiagnostic(
          section: section.model.description.id,
          cause:
            "A presenter has check marks and handles only for plain views and list cells in a vertical list, so these items have none.",
          fix: "Draw them in the cell, from its state's isEditing and isSelected, or use a ListScrollView."))
    }
  }

  private func reportUnsupportedExtras(of section: SectionDescription) {
    section.reportFaults(to: presentation.log)
    let extras = section.handlers.extras
    let features = [
      ("page events", extras.onPageChange != nil || extras.onPageProgress != nil),
      ("item effects", extras.effect != nil),
      ("endless carousels", extras.loops), ("sticky badges", extras.stickyBadge != nil),
      ("sideways scrolling", extras.sideways != nil),
      ("index in a horizontal list", extras.indexTitle != nil && axis == .horizontal),
      ("choice of an anchor for holding", extras.heldID != nil),
      ("matching by former ids", extras.formerID != nil),
      ("call for rows scrolled past", !extras.onScrollPast.isEmpty), ("Find", extras.findable != nil),
      ("separators that differ by row", extras.separator != nil),
      ("row backgrounds", extras.rowBackground != nil),
      ("collapsing header", extras.collapsedLength != nil),
    ]
    for (feature, isUsed) in features where isUsed { reportMissing(feature, in: section) }
    for setting in extras.featureSettings { reportMissing(setting.featureName, in: section) }
  }

  func reportMissing(_ feature: String, in section: SectionDescription?) {
    presentation.log.report(
      ListDiagnostic(
        section: section?.id, cause: "A presenter has no \(feature), so that is left out.",
        fix: "Use a ListScrollView."))
  }
}
#endif
