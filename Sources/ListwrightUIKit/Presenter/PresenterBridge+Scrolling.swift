#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

extension PresenterBridge {
  func scrollViewDidScroll(_ scrollView: UIScrollView) {
    report(
      scrollView.isTracking && scrollView.isDragging
        ? .dragging : scrollView.isDecelerating ? .coasting : .idle)
    presenter?.sendSightings()
    presenter?.scrollDelegate?.scrollViewDidScroll?(scrollView)
  }

  func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {
    report(.dragging)
    presenter?.scrollDelegate?.scrollViewWillBeginDragging?(scrollView)
  }

  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint,
    targetContentOffset: UnsafeMutablePointer<CGPoint>
  ) {
    presenter?.scrollDelegate?.scrollViewWillEndDragging?(
      scrollView, withVelocity: velocity, targetContentOffset: targetContentOffset)
  }

  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {
    if !decelerate { report(.idle) }
    presenter?.scrollDelegate?.scrollViewDidEndDragging?(scrollView, willDecelerate: decelerate)
  }

  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {
    report(.idle)
    presenter?.scrollDelegate?.scrollViewDidEndDecelerating?(scrollView)
  }

  func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {
    presenter?.scrollDelegate?.scrollViewDidEndScrollingAnimation?(scrollView)
  }

  func scrollViewDidScrollToTop(_ scrollView: UIScrollView) {
    presenter?.scrollDelegate?.scrollViewDidScrollToTop?(scrollView)
  }

  private func report(_ phase: ScrollState.Phase) {
    if let presenter { presenter.events.didScroll(to: presenter.offset, phase: phase) }
  }
}
#endif
