/// Follows the pointer while it is over the list, and keeps the element that is under it.
@MainActor
final class Hover: PassPart {
  private(set) var element: VisibleElement?
  private let hits: HitTester
  private let link: HostLink
  private var point: ListPoint?

  init(hits: HitTester, link: HostLink) {
    self.hits = hits
    self.link = link
  }

  /// Asks for a pass only if the pointer has come to another element.
  func move(to next: ListPoint?) {
    point = next
    if next.flatMap({ hits.element(at: $0) }) !== element { link.setNeedsPass() }
  }

  /// Looks again, since the rows may have moved under a pointer that has not.
  func didPlaceElements() {
    guard point != nil || element != nil else { return }
    element = point.flatMap { hits.element(at: $0, frame: \.animation.currentPose.frame) }
  }
}
