#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// The view around one cell. It moves, fades and clips, so that the cell's own properties stay the app's.
final class CellContainer: UIView, HostedView {
  private let cell: UIView
  private var traits: AddedTraits = AddedTraits()
  private var trim: RowTrimViews = RowTrimViews()
  private var isSelected: Bool = false
  /// UIKit tells no subview when a view's direction is forced, so a cell that follows its list's is laid out again.
  var isListMirrored: Bool = false { didSet { if isListMirrored != oldValue { cell.setNeedsLayout() } } }
  private var canvas: CanvasView? { superview as? CanvasView }

  init(_ cell: UIView) {
    self.cell = cell
    super.init(frame: cell.bounds)
    isHidden = true
    cell.translatesAutoresizingMaskIntoConstraints = true
    cell.autoresizingMask = []
    addSubview(cell)
  }

  required init?(coder: NSCoder) { nil }

  /// VoiceOver gathers the actions of an element's ancestors too.
  override var accessibilityCustomActions: [UIAccessibilityCustomAction]? {
    get { canvas?.list?.engine.input.assistiveActions(for: self).map(\.accessibilityAction) }
    set {}
  }

  var holdsFocus: Bool {
    canvas?.accessibilityFocus === self || cell.firstResponderWithin != nil
  }

  func didConfigure(with content: Any) {
    cell.setNeedsLayout()
    traits.contentDidChange()
  }

  func measure(_ proposal: SizeProposal) -> ListSize {
    // A new text size reaches a view only when it is next laid out.
    updateTraitsIfNeeded()
    return ListSize(
      cell.neededSize(
        width: proposal.measuresWidth ? nil : CGFloat(proposal.size.width),
        height: proposal.measuresHeight ? nil : CGFloat(proposal.size.height),
        widthLimit: CGFloat(proposal.limit.width)))
  }

  func didUpdate(for state: CellState) {
    cell.adopt(state)
    // A state can change which of the cell's elements show, as scrolling a table sideways does.
    traits.contentDidChange()
    isSelected = state.isSelected
    let isRinged = state.isFocused || state.isDropTarget || state.isMenuTarget
    layer.borderWidth = isRinged ? 2 : 0
    if isRinged { layer.borderColor = tintColor.cgColor }
    layer.shadowOpacity = state.isDragged ? 0.3 : 0
  }

  func beginEditing() {
    cell.focusFirstField()
  }

  func hide() {
    cell.firstResponderWithin?.resignFirstResponder()
    traits.set([], in: cell)
    isHidden = true
  }

  func detach() {
    removeFromSuperview()
  }

  /// Tells assistive technologies what the cell is to the list.
  func describe(isHeader: Bool, isButton: Bool) {
    var wanted: UIAccessibilityTraits = isSelected ? .selected : []
    if isHeader { wanted.insert(.header) }
    if isButton { wanted.insert(.button) }
    traits.set(wanted, in: cell)
  }

  /// - Parameter origin: The point of the content that lies at the superview's top left.
  func place(_ placement: Placement, rank: Int, origin: CGPoint) {
    let (drawn, size, scale) = (
      CGRect(placement.frame), CGSize(placement.layoutSize), CGFloat(placement.scale)
    )
    // Under a transform a view's frame means nothing, so it is placed by its centre and its bounds.
    let place = CGSize(width: drawn.width / scale, height: drawn.height / scale)
    if bounds.size != place { bounds.size = place }
    center = CGPoint(x: drawn.midX - origin.x, y: drawn.midY - origin.y)
    transform = CGAffineTransform(scaleX: scale, y: scale)
    alpha = CGFloat(placement.opacity)
    layer.zPosition = CGFloat(rank)
    let cellFrame = trim.show(placement.trim, in: self, size: placement.layoutSize, isSelected: isSelected)
    clipsToBounds =
      trim.clips || max(size.width - place.width, size.height - place.height) > Tolerance.rounding
    if placement.trim?.look?.isInset != true {
      let backdrop = placement.isPinned ? canvas?.backdropColor : nil
      if backgroundColor != backdrop { backgroundColor = backdrop }
    }
    // The cell may have a transform of its own, under which its frame means nothing.
    let middle = CGPoint(x: cellFrame.midX, y: cellFrame.midY)
    if cell.center != middle { cell.center = middle }
    guard isHidden || cell.bounds.size != cellFrame.size else { return }
    isHidden = false
    cell.bounds.size = cellFrame.size
    cell.layoutIfNeeded()
  }
}
#endif
