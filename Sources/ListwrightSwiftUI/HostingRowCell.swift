#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightUIKit
import SwiftUI
import UIKit

/// Hosts a SwiftUI view in a cell, and measures it. Its subclasses say where the view comes from.
class HostingRowCell: UICollectionViewListCell, SwiftUICell {
  /// Which dimensions the view decides for itself.
  private struct Freedom: Equatable {
    var width: Bool = false
    var height: Bool = false
  }

  /// The room around the content of a row of SwiftUI's `List`. Its sides are those of the separators and of the stock rows.
  static var listInsets: ListInsets { ListInsets(top: 11, leading: 16, bottom: 11, trailing: 16) }

  var limits: SizeLimits?
  /// The room around the view.
  var insets: ListInsets = .zero { didSet { setNeedsRender() } }
  var listTraits: UIAccessibilityTraits = [] { didSet { if listTraits != oldValue { setNeedsRender() } } }
  private var view: AnyView?
  var findMatch: FindMatch? { didSet { if findMatch != oldValue { setNeedsRender() } } }
  var context: CellContext?
  /// It changes with each reuse and is the view's identity, so that no item gets the state of the one before it.
  private var generation: Int = 0
  private var measured: (size: CGSize, freedom: Freedom)?
  private var freedom: Freedom = Freedom()
  private var needsRender: Bool = true

  override init(frame: CGRect) {
    super.init(frame: frame)
    backgroundConfiguration = .clear()
    // The first configuration replaces the content view, in which a presenter may draw a group.
    render(with: freedom)
  }

  required init?(coder: NSCoder) { nil }

  /// Gives every row beneath a view the latest environment.
  static func renderAll(in parent: UIView) {
    for view in parent.subviews {
      if let cell = view as? HostingRowCell { cell.setNeedsRender() } else { renderAll(in: view) }
    }
  }

  func forgetSize() { measured = nil }

  func show(_ newView: AnyView) {
    view = newView
    setNeedsRender()
  }

  override func prepareForReuse() {
    super.prepareForReuse()
    (view, measured, generation) = (nil, nil, generation + 1)
    // Unless the cell is taken again at once, this ends the view's tasks and calls its `onDisappear`.
    setNeedsRender()
  }

  override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    limits.fit(targetSize, horizontal: horizontalFittingPriority) { target, horizontal in
      render(with: Freedom(width: horizontal != .required, height: verticalFittingPriority != .required))
      let size = super.systemLayoutSizeFitting(
        target, withHorizontalFittingPriority: horizontal, verticalFittingPriority: verticalFittingPriority)
      measured = (size, freedom)
      return size
    }
  }

  override func layoutSubviews() {
    // A cell that has been given another width without being measured has a stated size, which its view must fill.
    render(with: measured.flatMap { abs($0.size.width - bounds.width) <= 1 ? $0.freedom : nil } ?? Freedom())
    super.layoutSubviews()
  }

  /// Everything that changes before the cell is next measured or laid out goes into one configuration.
  private func setNeedsRender() {
    needsRender = true
    setNeedsLayout()
  }

  /// A view that is held to its cell's size would only be cut short as it grew. So it takes its own size where it is
  /// measured, and the cell hears when that changes.
  private func render(with newFreedom: Freedom) {
    guard needsRender || newFreedom != freedom else { return }
    (needsRender, freedom) = (false, newFreedom)
    let content = (view ?? AnyView(EmptyView()))
      .id(generation)
      .padding(
        EdgeInsets(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
      )
      .fixedSize(horizontal: freedom.width, vertical: freedom.height)
      .onGeometryChange(
        for: CGSize.self, of: { $0.size }, action: { [weak self] in self?.viewDidResize(to: $0) }
      )
      .accessibilityAddTraits(AccessibilityTraits(listTraits))
      .environment(\.findMatch, findMatch)
      .inheriting(context?.services.environment() as? EnvironmentValues)
    contentConfiguration = UIHostingConfiguration { content }.margins(.all, 0).minSize(width: 0, height: 0)
  }

  private func viewDidResize(to size: CGSize) {
    guard let measured = measured?.size else { return }
    let differs = (
      width: abs(size.width - measured.width) > 1, height: abs(size.height - measured.height) > 1
    )
    if freedom.width && differs.width || freedom.height && differs.height { context?.invalidateSize() }
  }
}

extension AccessibilityTraits {
  /// Takes the traits that a list gives its rows.
  fileprivate init(_ traits: UIAccessibilityTraits) {
    self.init()
    if traits.contains(.button) { formUnion(.isButton) }
    if traits.contains(.header) { formUnion(.isHeader) }
    if traits.contains(.selected) { formUnion(.isSelected) }
  }
}
#endif
