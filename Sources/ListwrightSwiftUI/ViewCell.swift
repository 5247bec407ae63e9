#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightUIKit
import SwiftUI
import UIKit

/// Shows a SwiftUI view as a row.
///
/// Its content only says whether the item has changed. The view comes from a set-up step, which runs for every
/// description, so that it is always current and yet an unchanged row is not measured again.
final class ViewCell: UICollectionViewCell, ListCell {
  /// Which dimensions the view decides for itself.
  private struct Freedom: Equatable {
    var width: Bool = false
    var height: Bool = false
  }

  private var view: AnyView?
  private var context: CellContext?
  /// It changes with each reuse and is the view's identity, so that no item gets the state of the one before it.
  private var generation: Int = 0
  private var measured: (size: CGSize, freedom: Freedom)?
  private var freedom: Freedom = Freedom()

  /// Gives every row beneath a view the latest environment.
  static func renderAll(in parent: UIView) {
    for view in parent.subviews {
      if let cell = view as? ViewCell { cell.render() } else { renderAll(in: view) }
    }
  }

  func connect(to newContext: CellContext) { context = newContext }

  func configure(with content: ComparedContent) { measured = nil }

  func show(_ newView: AnyView) {
    view = newView
    render()
  }

  func update(for state: CellState) {
    backgroundColor = state.isSelected || state.isHighlighted ? .systemGray4 : nil
  }

  override func prepareForReuse() {
    super.prepareForReuse()
    (view, measured, generation) = (nil, nil, generation + 1)
    // This ends the view's tasks and calls its `onDisappear`.
    render()
  }

  override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    let asked = Freedom(
      width: horizontalFittingPriority != .required, height: verticalFittingPriority != .required)
    setFreedom(asked)
    let size = super.systemLayoutSizeFitting(
      targetSize, withHorizontalFittingPriority: horizontalFittingPriority,
      verticalFittingPriority: verticalFittingPriority)
    measured = (size, asked)
    return size
  }

  override func layoutSubviews() {
    // A cell that has been given another width without being measured has a stated size, which its view must fill.
    setFreedom(measured.flatMap { abs($0.size.width - bounds.width) <= 1 ? $0.freedom : nil } ?? Freedom())
    super.layoutSubviews()
  }

  private func setFreedom(_ newFreedom: Freedom) {
    guard newFreedom != freedom else { return }
    freedom = newFreedom
    render()
  }

  /// A view that is held to its cell's size would only be cut short as it grew. So it takes its own size where it is
  /// measured, and the cell hears when that changes.
  private func render() {
    let holder = sequence(first: self as UIView, next: \.superview).first { $0 is ListHolder } as? ListHolder
    let content = (view ?? AnyView(EmptyView()))
      .id(generation)
      .fixedSize(horizontal: freedom.width, vertical: freedom.height)
      .onGeometryChange(
        for: CGSize.self, of: { $0.size }, action: { [weak self] in self?.viewDidResize(to: $0) }
      )
      .inheriting(holder?.environment)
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
#endif
