#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightUIKit
import SwiftUI
import UIKit

// Each of these sets the list's property of the same name, and follows the value that each run of the body gives.
extension ListwrightView {
  /// Sets the direction in which the list scrolls.
  public func axis(_ axis: ListAxis) -> ListwrightView { setting(\.axis, to: axis) }

  /// Sets the edge that the list opens at, and stays at while it rests there. Use `.end` for a chat.
  public func gravity(_ edge: ListEdge) -> ListwrightView { setting(\.gravity, to: edge) }

  /// Sets whether a list that rests at its gravity edge stays there as rows arrive.
  public func followsEdge(_ follows: Bool) -> ListwrightView { setting(\.followsEdge, to: follows) }

  /// Sets whether updates keep the row being read in place. If not, they keep the offset.
  public func anchorsToItems(_ anchors: Bool) -> ListwrightView { setting(\.anchorsToItems, to: anchors) }

  /// Sets where the list comes to rest after the user has scrolled it.
  public func snapping(_ snapping: ListSnapping?) -> ListwrightView { setting(\.snapping, to: snapping) }

  /// Sets the room around all the sections, inside the safe area.
  public func contentInsets(_ insets: ListInsets) -> ListwrightView { setting(\.contentInsets, to: insets) }

  /// Sets the room between one section and the next, in points.
  public func sectionSpacing(_ spacing: Double) -> ListwrightView { setting(\.sectionSpacing, to: spacing) }

  /// Sets the metrics of flow sections that omit their own.
  public func flowDefaults(_ metrics: FlowMetrics) -> ListwrightView { setting(\.flowDefaults, to: metrics) }

  /// Sets how far the working range reaches ahead of the viewport.
  public func workingRange(_ viewports: Double) -> ListwrightView { setting(\.workingRange, to: viewports) }

  /// Sets whether the list keeps clear of the keyboard.
  public func avoidsKeyboard(_ avoids: Bool) -> ListwrightView { setting(\.avoidsKeyboard, to: avoids) }

  /// Sets how many items the user can select outside edit mode.
  public func selectionMode(_ mode: ListSelectionMode) -> ListwrightView {
    setting(\.selectionMode, to: mode)
  }

  /// Sets the most items that the user can select. `onActionFailure` is told of a tap beyond it.
  public func selectionLimit(_ limit: Int?) -> ListwrightView { setting(\.selectionLimit, to: limit) }

  /// Sets what loads earlier pages. Keep it in a `@State` property or in a model.
  public func startLoader(_ loader: PageLoader?) -> ListwrightView { setting(\.startLoader, to: loader) }

  /// Sets what loads later pages. Keep it in a `@State` property or in a model.
  public func endLoader(_ loader: PageLoader?) -> ListwrightView { setting(\.endLoader, to: loader) }

  /// Sets whether repeated ids are reported.
  public func checksIdentity(_ checks: Bool) -> ListwrightView { setting(\.checksIdentity, to: checks) }

  /// Sets what is called, at most once a frame, as the list scrolls.
  public func onScroll(_ action: @escaping (ScrollState) -> Void) -> ListwrightView {
    setting(\.onScroll, to: action)
  }

  /// Sets what is called when the end of the content comes into view or leaves it.
  public func onAtEndChange(_ action: @escaping (Bool) -> Void) -> ListwrightView {
    setting(\.onAtEndChange, to: action)
  }

  /// Sets what is called when the user or an update has changed the selection.
  public func onSelectionChange(_ action: @escaping (Set<ItemKey>) -> Void) -> ListwrightView {
    setting(\.onSelectionChange, to: action)
  }

  /// Sets what is called when the number of selected items has changed.
  public func onSelectionCountChange(_ action: @escaping (Int) -> Void) -> ListwrightView {
    setting(\.onSelectionCountChange, to: action)
  }

  /// Sets what sees each key before the list does. Return true to take it.
  public func onKeystroke(_ action: @escaping (Keystroke) -> Bool) -> ListwrightView {
    setting(\.onKeystroke, to: action)
  }

  /// Sets what is called when something that the user chose is not done.
  public func onActionFailure(_ action: @escaping (ListActionFailure) -> Void) -> ListwrightView {
    setting(\.onActionFailure, to: action)
  }

  /// Sets what receives the diagnostics, in place of standard error.
  public func onDiagnostic(_ action: @escaping (ListDiagnostic) -> Void) -> ListwrightView {
    setting(\.onDiagnostic, to: action)
  }

  /// Sets the colour behind a pinned header and a dragged row. Use it over a SwiftUI `background`, which UIKit cannot see.
  public func backdropColor(_ color: Color?) -> ListwrightView {
    setting(\.backdropColor, to: color.map { UIColor($0) })
  }
}

extension ListwrightView {
  /// Sets how updates and scroll requests animate.
  public func listAnimation(_ animation: ListAnimation) -> ListwrightView {
    setting(\.animation, to: animation)
  }

  /// Sets the words that the list supplies itself. They are read once.
  public func listStrings(_ strings: ListStrings) -> ListwrightView {
    setting(\.strings, to: strings, once: true)
  }

  /// Uses UIKit cells for portable content of their types. They are read once.
  public func cells(_ cells: any ListCell.Type...) -> ListwrightView {
    var view = self
    view.settings[cells.map { ObjectIdentifier($0) }] = ListSetting(isSetOnce: true) { list in
      for cell in cells { list.register(cell) }
      return {}
    }
    return view
  }

  /// Styles each section in a list layout as `List` would: its rows have margins, and unless it has a look it gets one.
  ///
  /// That is `.separated` for the plain and the inset style, and `.insetGrouped` on a grey background for any other.
  public func listStyle(_ style: some ListStyle) -> ListwrightView {
    let isPlain = style is PlainListStyle || style is InsetListStyle
    var view = setting(\.backgroundColor, to: isPlain ? nil : .systemGroupedBackground)
    view.look = isPlain ? .separated : .insetGrouped
    return view
  }

  /// Binds the id of the row at a place in the viewport, which by default is its start. Rows with other types of id do not count.
  ///
  /// An id that you set takes the list to that row, once it is there, with an animation if the transaction has one.
  public func scrollPosition(id: Binding<(some Hashable)?>, anchor: UnitPoint? = nil) -> ListwrightView {
    // Apple's anchors for an edge are at the middle of the other axis.
    let fraction = anchor.map { $0.y == 0.5 ? $0.x : $0.y } ?? 0
    var view = self
    view.scrolledRow = BoundRow.Source(
      id.wrappedValue, at: fraction < 0.25 ? .start : fraction > 0.75 ? .end : .center
    ) {
      id.wrappedValue = $0
    }
    return view
  }

  /// Makes the view as long as its rows, up to `limit` points and to the room that it is offered. It scrolls only beyond that.
  public func fitsContent(upTo limit: Double = 2_000) -> ListwrightView { setting(\.fittingLimit, to: limit) }
}
#endif
