#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightUIKit
import SwiftUI

/// Shows the view of an item, or of `ListRow.view`.
///
/// Its content only says whether the item has changed. The view comes from a set-up step, which runs for every
/// description, so that it is always current and yet an unchanged row is not measured again.
final class ViewCell: HostingRowCell, ListCell {
  func connect(to newContext: CellContext) { context = newContext }
  func configure(with content: ComparedContent) { forgetSize() }
  func update(for state: CellState) { findMatch = state.findMatch }
}

/// Shows a view that stands bare where a description takes portable content. It has the margins of a row of `List`.
final class BareViewCell: HostingRowCell, ListCell {
  func connect(to newContext: CellContext) { context = newContext }
  func update(for state: CellState) { findMatch = state.findMatch }

  func configure(with view: any View) {
    forgetSize()
    insets = Self.listInsets
    show(AnyView(view))
  }
}
#endif
