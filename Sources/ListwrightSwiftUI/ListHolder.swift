#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import Foundation
import ListwrightUIKit
import SwiftUI
import UIKit

/// The view that SwiftUI owns. It holds the list, which a proxy may keep for longer, and what SwiftUI last gave it.
final class ListHolder: UIView {
  let list: ListScrollView
  /// The parent's environment, which the rows are given.
  private var environment: EnvironmentValues = EnvironmentValues()

  private var settings: AppliedSettings = AppliedSettings()
  private let form: FormSource.Latest = FormSource.Latest()
  private let selection: BoundSelection = BoundSelection()
  private let scrolledRow: BoundRow = BoundRow()
  private let isEditing: BoundValue<Bool>
  private let position: BoundValue<ListPosition?> = BoundValue()
  /// The stamp of the view whose settings and description were last given to the list.
  private var shownStamp: UUID?
  private var hasDescription: Bool = false
  /// The length that the list needed when it was last laid out, if it fits its content.
  private var fittingLength: Double?
  /// The direction that the environment has given the list, if it has given one.
  private var direction: LayoutDirection?
  private let bars: BarTracking = BarTracking()
  private var isReportDue: Bool = false
  private var isAtRest: Bool = false

  init(_ view: ListwrightView) {
    list = view.proxy?.scrollView ?? ListScrollView(frame: .zero)
    // Every environment starts out of edit mode, which must not undo what `setUp` does.
    isEditing = BoundValue(agreed: view.isEditing == nil ? false : nil)
    super.init(frame: .zero)
    (list.frame, list.autoresizingMask) = (bounds, [.flexibleWidth, .flexibleHeight])
    (list.superview as? ListHolder)?.giveBack()
    addSubview(list)
    list.register(BareViewCell.self)
    if let mode = view.selection?.mode, list.selectionMode == .none { list.selectionMode = mode }
    list.presentation.cellServices.environment = { [weak self] in self?.environment }
    view.setUpList(list)
    list.onLayout = { [weak self] in self?.listDidLayOut(isAtRest: $0) }
  }

  required init?(coder: NSCoder) { nil }

  func update(
    from view: ListwrightView, in newEnvironment: EnvironmentValues, during transaction: Transaction
  ) {
    // Reading the stamp has SwiftUI report every change, and not only those of the values that the list uses.
    if newEnvironment.stamp != environment.stamp { HostingRowCell.renderAll(in: list) }
    adopt(newEnvironment)
    if view.stamp != shownStamp { show(view, animated: !transaction.disablesAnimations) }
    // Leaving edit mode clears the selection, so that comes first.
    isEditing.update(from: view.isEditing?.parts ?? environment.editMode.map(Self.parts)) {
      list.isEditing = $0
    }
    selection.update(from: view.selection?.source, in: list)
    position.update(from: view.position?.parts) { $0.map(list.restore) }
    scrolledRow.update(from: view.scrolledRow, in: list, animated: transaction.animation != nil)
  }

  /// The size that a list which fits its content takes of the room that it is offered. It is nil for any other list.
  func fittingSize(width: CGFloat?, height: CGFloat?) -> CGSize? {
    guard list.fittingLimit != nil else { return nil }
    let usable = [width, height].map { $0.flatMap { $0.isFinite ? $0 : nil } }
    let needed = list.sizeThatFits(
      CGSize(width: usable[0] ?? bounds.width, height: usable[1] ?? bounds.height))
    // Across the list it takes whatever it is offered.
    return list.axis == .vertical
      ? CGSize(width: width ?? needed.width, height: min(needed.height, height ?? .infinity))
      : CGSize(width: min(needed.width, width ?? .infinity), height: height ?? needed.height)
  }

  /// Drops the closures of the description, which hold the view's state and so perhaps the proxy that holds them.
  func detach() {
    // SwiftUI may make the view that takes over a proxy's list before it takes this one down.
    guard list.superview === self else { return }
    if hasDescription { list.show(animated: false) {} }
    form.source = nil
    giveBack()
    list.removeFromSuperview()
  }

  private func show(_ view: ListwrightView, animated: Bool) {
    shownStamp = view.stamp
    settings.replace(with: view.settings, in: list)
    if var content = view.content {
      if let look = view.look {
        content = content.styled(look: look) { ($0 as? HostingRowCell)?.insets = HostingRowCell.listInsets }
      }
      list.show(animated: animated) { content }
    }
    let isNewForm = view.form?.identity != form.source?.identity
    form.source = view.form
    if isNewForm { view.form?.show(list, form) }
    hasDescription = hasDescription || view.content != nil || view.form != nil
  }

  private static func parts(of mode: Binding<EditMode>) -> (value: Bool, write: (Bool) -> Void) {
    (mode.wrappedValue.isEditing, { mode.wrappedValue = $0 ? .active : .inactive })
  }

  /// Writes only what has changed in the environment, so that whatever the app has set on the list stands until then.
  private func adopt(_ new: EnvironmentValues) {
    let old = environment
    environment = new
    if new.isEnabled != old.isEnabled { list.isUserInteractionEnabled = new.isEnabled }
    if new.isScrollEnabled != old.isScrollEnabled { list.isScrollEnabled = new.isScrollEnabled }
    if direction.map({ $0 != new.layoutDirection }) ?? (list.semanticContentAttribute == .unspecified) {
      direction = new.layoutDirection
      list.semanticContentAttribute = direction == .rightToLeft ? .forceRightToLeft : .forceLeftToRight
      list.setNeedsLayout()
    }
    if new.refresh == nil && old.refresh != nil { list.onRefresh = nil }
    if new.refresh != nil && old.refresh == nil {
      list.onRefresh = { [weak self] in await self?.environment.refresh?() }
    }
  }

  /// Undoes what the environment and the modifiers have set, since a proxy's list may go on to another view.
  private func giveBack() {
    adopt(EnvironmentValues())
    settings.replace(with: [:], in: list)
    if direction.take() != nil { list.semanticContentAttribute = .unspecified }
    list.outerSafeArea = nil
    bars.release(list)
  }

  /// A layout may fall inside an update of SwiftUI's, where no state may be written. So the bindings wait a turn.
  private func listDidLayOut(isAtRest newIsAtRest: Bool) {
    isAtRest = newIsAtRest
    bars.follow(list)
    let length = list.fittingLimit.map(list.fittingLength(upTo:))
    if length != fittingLength { invalidateIntrinsicContentSize() }
    fittingLength = length
    guard !isReportDue else { return }
    isReportDue = true
    Task { [weak self] in self?.reportToBindings() }
  }

  private func reportToBindings() {
    isReportDue = false
    // A list that has yet to show the latest description knows neither its selection nor its position.
    guard list.superview === self, list.window != nil, !list.presentation.hasUpdate else { return }
    isEditing.report(list.isEditing)
    selection.report(from: list)
    scrolledRow.report(from: list)
    if isAtRest { position.report(list.savedPosition) }
  }
}

extension Binding {
  fileprivate var parts: (value: Value, write: (Value) -> Void) { (wrappedValue, { wrappedValue = $0 }) }
}
#endif
