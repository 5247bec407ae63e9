#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightUIKit
import SwiftUI
import UIKit

/// The view that SwiftUI owns. It holds the list, which a proxy may keep for longer, and what SwiftUI last gave it.
final class ListHolder: UIView {
  let list: ListScrollView
  /// The parent's environment, which the rows are given.
  private(set) var environment: EnvironmentValues = EnvironmentValues()

  private let selection: BoundValue<Set<ItemKey>> = BoundValue()
  private let isEditing: BoundValue<Bool> = BoundValue()
  private let position: BoundValue<ListPosition?> = BoundValue()
  private var hasContent: Bool = false
  private var hasRefresh: Bool = false
  private var isReportDue: Bool = false
  private var isAtRest: Bool = false

  init(_ view: ListwrightView) {
    list = view.proxy?.scrollView ?? ListScrollView(frame: .zero)
    super.init(frame: .zero)
    (list.frame, list.autoresizingMask) = (bounds, [.flexibleWidth, .flexibleHeight])
    addSubview(list)
    if view.selection != nil && list.selectionMode == .none { list.selectionMode = .multiple }
    view.setUpList(list)
    list.onLayout = { [weak self] in self?.listDidLayOut(isAtRest: $0) }
  }

  required init?(coder: NSCoder) { nil }

  func update(from view: ListwrightView, in newEnvironment: EnvironmentValues, animated: Bool) {
    adopt(newEnvironment)
    hasContent = view.content != nil
    if let content = view.content {
      list.show(animated: animated) { content }
    } else {
      ViewCell.renderAll(in: list)
    }
    // Leaving edit mode clears the selection, so that comes first.
    isEditing.update(from: view.isEditing?.parts ?? environment.editMode.map(Self.parts)) {
      list.isEditing = $0
    }
    selection.update(from: view.selection?.parts) { list.selection = $0 }
    position.update(from: view.position?.parts) { $0.map(list.restore) }
  }

  /// Drops the closures of the description, which hold the view's state and so perhaps the proxy that holds them.
  func detach() {
    // SwiftUI may make the view that takes over a proxy's list before it takes this one down.
    guard list.superview === self else { return }
    if hasContent { list.show(animated: false) {} }
    if hasRefresh { list.onRefresh = nil }
    list.removeFromSuperview()
  }

  private static func parts(of mode: Binding<EditMode>) -> (value: Bool, write: (Bool) -> Void) {
    (mode.wrappedValue.isEditing, { mode.wrappedValue = $0 ? .active : .inactive })
  }

  private func adopt(_ newEnvironment: EnvironmentValues) {
    environment = newEnvironment
    // Reading the stamp has SwiftUI report every change, and not only those of the values below.
    _ = environment.stamp
    list.isUserInteractionEnabled = environment.isEnabled
    list.isScrollEnabled = environment.isScrollEnabled
    let direction: UISemanticContentAttribute =
      environment.layoutDirection == .rightToLeft ? .forceRightToLeft : .forceLeftToRight
    if list.semanticContentAttribute != direction {
      list.semanticContentAttribute = direction
      list.setNeedsLayout()
    }
    guard hasRefresh != (environment.refresh != nil) else { return }
    hasRefresh.toggle()
    guard hasRefresh else {
      list.onRefresh = nil
      return
    }
    list.onRefresh = { [weak self] in await self?.environment.refresh?() }
  }

  /// A layout may fall inside an update of SwiftUI's, where no state may be written. So the bindings wait a turn.
  private func listDidLayOut(isAtRest newIsAtRest: Bool) {
    isAtRest = newIsAtRest
    guard !isReportDue else { return }
    isReportDue = true
    Task { [weak self] in self?.reportToBindings() }
  }

  private func reportToBindings() {
    isReportDue = false
    // A list that has yet to show the latest description knows neither its selection nor its position.
    guard list.superview === self, list.window != nil, !list.presentation.hasUpdate else { return }
    isEditing.report(list.isEditing)
    selection.report(list.selection)
    if isAtRest { position.report(list.savedPosition) }
  }
}

extension Binding {
  fileprivate var parts: (value: Value, write: (Value) -> Void) { (wrappedValue, { wrappedValue = $0 }) }
}
#endif
