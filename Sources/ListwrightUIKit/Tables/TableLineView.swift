#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightTables
import UIKit

/// Draws the cells that a `ColumnStrip` has placed. It is the base of the stock cells for a table's rows and header.
class TableLineView: UIView {
  /// The height of a line that has no column to measure.
  private static var emptyHeight: Double { 32 }

  private(set) lazy var strip: ColumnStrip = makeStrip()
  private var rules: [UIView] = []

  /// The element that VoiceOver has reached in the line. Its column is brought into view, and keeps its cell.
  weak var assistiveFocus: NSObject? {
    didSet {
      guard let assistiveFocus else { return }
      let part = strip.parts.first { ($0.view as? UIView)?.holds(assistiveFocus) == true }
      part.map { strip.reveal(column: $0.column) }
    }
  }

  /// The columns follow the list's direction, which may have been forced on the list alone.
  var isMirrored: Bool { (enclosingScrollView ?? self).isRightToLeft }

  /// Where lines are drawn between the columns, from the leading side.
  var rulePositions: [Double] { strip.frozenEdge > 0 && strip.offset > 0 ? [strip.frozenEdge] : [] }

  func connect(to context: CellContext) { strip.connect(to: context) }
  func update(for state: CellState) { strip.update(for: state) }
  func prepareForReuse() {
    assistiveFocus = nil
    strip.prepareForReuse()
  }

  func attach(_ cell: any ListCell) -> ColumnFrame? {
    guard let view = cell as? ColumnFrame ?? (cell as? UIView).map({ ColumnFrame(around: $0) }) else {
      return nil
    }
    addSubview(view)
    return view
  }

  /// UIKit's own page would be the list's whole width, and would skip the columns that come to lie under the frozen ones.
  override func accessibilityScroll(_ direction: UIAccessibilityScrollDirection) -> Bool {
    guard let step = direction.step(across: .vertical, isMirrored: isMirrored),
      strip.turnPage(by: isMirrored ? -step : step)
    else { return false }
    enclosingScrollView?.layoutIfNeeded()
    let first = strip.parts.first { !$0.isFrozen && $0.start >= strip.frozenEdge }?.view as? UIView
    UIAccessibility.post(notification: .pageScrolled, argument: first?.accessibilityLabel)
    return true
  }

  /// An outline's arrow is far narrower than a finger, so it takes the touches beside it too.
  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard let hit = super.hitTest(point, with: event) else { return nil }
    let arrow = strip.parts.lazy.compactMap { $0.view as? DisclosureCell }.first {
      !$0.frame.isEmpty && $0.frame.insetBy(dx: -DisclosureCell.reach, dy: 0).contains(point)
    }
    return hit is UIControl ? hit : arrow?.button ?? hit
  }

  override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width, height: CGFloat(strip.height(estimate: Self.emptyHeight)))
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    for part in strip.parts {
      let end = part.start + part.width
      let firstShown = part.isFrozen ? part.start : min(end, max(part.start, strip.frozenEdge))
      (part.view as? ColumnFrame)?.place(
        in: band(from: part.start, to: end), showing: band(from: firstShown, to: end), isMirrored: isMirrored)
    }
    drawRules()
  }

  private func makeStrip() -> ColumnStrip {
    clipsToBounds = true
    let made = ColumnStrip(
      host: ColumnHost(
        text: ColumnTextCell.self, title: ColumnTitleCell.self, disclosure: DisclosureCell.self,
        editor: ColumnEditorCell.self,
        attach: { [weak self] in self?.attach($0) }))
    made.onChange = { [weak self] in self?.partsDidChange() }
    return made
  }

  /// The order of the subviews is made that of the columns, since the list gives a row's traits to its first element.
  private func partsDidChange() {
    let columns = strip.parts.compactMap { $0.view as? UIView }
    if subviews.filter({ $0 is ColumnFrame && !$0.isHidden }) != columns {
      for view in columns { bringSubviewToFront(view) }
    }
    if accessibilityElements as? [UIView] != columns { accessibilityElements = columns }
    setNeedsLayout()
  }

  private func drawRules() {
    let positions = rulePositions
    while rules.count > positions.count { rules.removeLast().removeFromSuperview() }
    while rules.count < positions.count {
      let rule = UIView(frame: .zero)
      (rule.backgroundColor, rule.isUserInteractionEnabled) = (.separator, false)
      addSubview(rule)
      rules.append(rule)
    }
    let pixel = 1 / Double(max(1, traitCollection.displayScale))
    for (rule, position) in zip(rules, positions) { rule.frame = band(from: position - pixel, to: position) }
  }

  /// The line's whole height between two distances from its leading side.
  func band(from start: Double, to end: Double) -> CGRect {
    let left = isMirrored ? Double(bounds.width) - end : start
    return CGRect(x: left, y: 0, width: end - start, height: Double(bounds.height))
  }
}

/// The stock cell for a row of a table.
final class TableRowCell: TableLineView, ListCell {
  private var bandViews: [UIView] = []
  /// The focused cell that VoiceOver was last sent to.
  private var announcedColumn: String?

  var editor: ColumnEditorCell? {
    firstView { $0 is ColumnEditorCell && $0.superview?.isHidden == false } as? ColumnEditorCell
  }

  func configure(with row: ListTableRow) { strip.show(row) }

  override func layoutSubviews() {
    super.layoutSubviews()
    drawBands()
    let column = strip.range?.currentColumn
    guard column != announcedColumn, editor == nil else { return }
    let view = strip.parts.last { $0.column == column }?.view
    if column == nil || view != nil { announcedColumn = column }
    if let view { UIAccessibility.post(notification: .layoutChanged, argument: view) }
  }

  private func drawBands() {
    let bands = strip.range?.bands ?? []
    while bandViews.count > bands.count { bandViews.removeLast().removeFromSuperview() }
    while bandViews.count < bands.count {
      let view = UIView(frame: .zero)
      view.isUserInteractionEnabled = false
      insertSubview(view, at: 0)
      bandViews.append(view)
    }
    for (view, shown) in zip(bandViews, bands) {
      view.frame = band(from: shown.start, to: shown.start + shown.width)
      view.backgroundColor = shown.isCurrent ? nil : UIColor.tintColor.withAlphaComponent(0.2)
      (view.layer.borderWidth, view.layer.borderColor) = (shown.isCurrent ? 2 : 0, tintColor.cgColor)
    }
  }

  override func update(for state: CellState) {
    super.update(for: state)
    backgroundColor = state.isSelected || state.isHighlighted ? .systemGray4 : nil
  }
}
#endif
