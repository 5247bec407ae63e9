#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Gives a list a refresh control while it has `onRefresh`. A control that the app has set is left alone.
@MainActor
final class RefreshIndicator {
  private var control: UIRefreshControl?

  func update(in list: ListScrollView) {
    if list.onRefresh != nil && list.refreshControl == nil {
      let made = UIRefreshControl()
      made.addAction(UIAction { [weak list] _ in list?.refresh() }, for: .valueChanged)
      (control, list.refreshControl) = (made, made)
    }
    guard let control, control === list.refreshControl else { return }
    if list.isRefreshing && !control.isRefreshing { control.beginRefreshing() }
    // Ending takes the control's room away, which would make the content jump under the finger.
    guard !(list.isTracking && list.isDragging) else { return }
    if !list.isRefreshing && control.isRefreshing { control.endRefreshing() }
    if list.onRefresh == nil { (self.control, list.refreshControl) = (nil, nil) }
  }
}
#endif
