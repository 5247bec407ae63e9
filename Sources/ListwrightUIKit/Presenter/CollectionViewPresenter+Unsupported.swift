#if canImport(UIKit)
import Listwright

extension CollectionViewPresenter {
  /// Gives a diagnostic for each thing that the description asks for and that a collection view does not do.
  func reportUnsupportedFeatures(of sections: [PresentedSection]) {
    if animation.transition != .fade { reportMissing("row transitions", in: nil) }
    for section in sections {
      let description = section.description
      if description.handlers.onMove != nil { reportMissing("reordering", in: description) }
      if description.handlers.onKey != nil { reportMissing("key handling for onKey", in: description) }
      if description.paging != nil { reportMissing("loading from a PagedSource", in: description) }
      if section.hasTransition { reportMissing("row transitions", in: description) }
      if description.role != .content && description.supplements.contains(where: { $0.isPinned == true }) {
        reportMissing("pinning for the whole list", in: description)
      }
    }
  }

  private func reportMissing(_ feature: String, in section: SectionDescription?) {
    presentation.log.report(
      ListDiagnostic(
        section: section?.id, cause: "A presenter has no \(feature), so that is left out.",
        fix: "Use a ListScrollView."))
  }
}
#endif
