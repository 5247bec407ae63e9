#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// The view around one cell. It moves, fades and clips, so that the cell's own properties stay the app's.
final class CellContainer: UIView, HostedView {
  /// The room at the sides of a list cell's content, which is that of the separators and of the stock rows.
  private static var sideMargin: CGFloat { 16 }

  let cell: UIView
  private(set) var state: CellState = CellState()
  /// Whether the cell has been given another item since it was last placed.
  private(set) var isNew: Bool = true
  /// Whether the last menu for the row was one for which UIKit lifts it, so that it needs no ring.
  var isLiftedByMenu: Bool = false
  private var traits: AddedTraits = AddedTraits()
  private var trim: RowTrimViews = RowTrimViews()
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
    (layer.shadowRadius, layer.shadowOffset) = (8, CGSize(width: 0, height: 2))
    guard let listCell = cell as? UICollectionViewListCell else { return }
    // Outside a collection view a list cell inherits no margins, and has the opaque background of a plain list.
    listCell.directionalLayoutMargins.leading = max(
      listCell.directionalLayoutMargins.leading, Self.sideMargin)
    listCell.directionalLayoutMargins.trailing = max(
      listCell.directionalLayoutMargins.trailing, Self.sideMargin)
    if listCell is any ContentCell { listCell.backgroundConfiguration = .clear() }
  }

  required init?(coder: NSCoder) { nil }

  /// VoiceOver gathers the actions of an element's ancestors too.
  override var accessibilityCustomActions: [UIAccessibilityCustomAction]? {
    get { canvas?.list?.engine.input.assistiveActions(for: self).map(\.accessibilityAction) }
    set {}
  }

  override func accessibilityScroll(_ direction: UIAccessibilityScrollDirection) -> Bool {
    canvas?.voiceOver.turnPage(from: self, towards: direction) == true
  }

  var holdsFocus: Bool {
    canvas?.voiceOver.focus?.row === self || cell.firstResponderWithin != nil
  }

  var focusFrame: ListRect? {
    if let (element, row) = canvas?.voiceOver.focus, row === self, let screen = window?.screen {
      return ListRect(convert(element.accessibilityFrame, from: screen.coordinateSpace))
    }
    return cell.firstResponderWithin.map { ListRect($0.convert($0.bounds, to: self)) }
  }

  func didEndShowing() {
    isNew = true
    if state.findMatch.take() != nil { cell.mark(nil) }
  }

  func didConfigure(with content: Any) {
    if state.findMatch != nil { cell.mark(state.findMatch) }
    cell.contentDidChange()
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

  func layOut(at size: ListSize) {
    guard isNew else { return }
    UIView.performWithoutAnimation {
      cell.bounds.size = CGSize(size)
      cell.layoutIfNeeded()
    }
  }

  func didUpdate(for newState: CellState) {
    if newState.isEditing != state.isEditing {
      (cell as? UICollectionViewCell)?.setNeedsUpdateConfiguration()
    }
    // Any state may give a cell other labels, as scrolling a table sideways does.
    if newState.findMatch != nil || state.findMatch != nil { cell.mark(newState.findMatch) }
    state = newState
    cell.adopt(state)
    // A state can change which of the cell's elements show, as scrolling a table sideways does.
    traits.contentDidChange()
    let isRinged = state.isFocused || state.isDropTarget || state.isMenuTarget && !isLiftedByMenu
    layer.borderWidth = isRinged ? 2 : 0
    if isRinged { layer.borderColor = tintColor.cgColor }
  }

  func beginEditing() {
    ((cell as? TableRowCell)?.editor ?? cell).focusFirstField()
  }

  func hide() {
    cell.firstResponderWithin?.resignFirstResponder()
    traits.set([], in: cell)
    (isHidden, isNew) = (true, true)
  }

  func detach() {
    removeFromSuperview()
  }

  /// Tells assistive technologies what the cell is to the list.
  func describe(isHeader: Bool, isButton: Bool) {
    var wanted: UIAccessibilityTraits = state.isSelected ? .selected : []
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
    // A row that has the keyboard keeps its cell however far away it is, and Auto Layout has a limit.
    func near(_ distance: CGFloat) -> CGFloat { max(-2_000_000, min(distance, 2_000_000)) }
    center = CGPoint(x: near(drawn.midX - origin.x), y: near(drawn.midY - origin.y))
    transform = CGAffineTransform(scaleX: scale, y: scale)
    alpha = CGFloat(placement.opacity)
    layer.zPosition = CGFloat(rank)
    let cellFrame = trim.show(
      placement.trim, in: self, size: placement.layoutSize, isSelected: state.isSelected)
    let overflows = max(size.width - place.width, size.height - place.height) > Tolerance.rounding
    // Clipping would cut off the shadow.
    clipsToBounds = overflows || trim.clips && !placement.isLifted
    drawBackground(for: placement)
    // The cell may have a transform of its own, under which its frame means nothing.
    let middle = CGPoint(x: cellFrame.midX, y: cellFrame.midY)
    if cell.center != middle { cell.center = middle }
    guard isNew || cell.bounds.size != cellFrame.size else { return }
    (isHidden, isNew) = (false, false)
    cell.bounds.size = cellFrame.size
    cell.layoutIfNeeded()
  }

  private func drawBackground(for placement: Placement) {
    let color: UIColor? =
      if (state.isSelected || state.isHighlighted) && cell is any ContentCell {
        .systemGray4
      } else if placement.trim?.look?.isInset == true {
        .secondarySystemGroupedBackground
      } else if placement.isPinned || placement.isLifted || placement.isCrossing {
        canvas?.list.map { $0.backdropColor ?? $0.opaqueBackgroundColor }
      } else {
        nil
      }
    if backgroundColor != color { backgroundColor = color }
    guard placement.isLifted || layer.shadowOpacity != 0 else { return }
    layer.shadowOpacity = placement.isLifted ? 0.3 : 0
    layer.shadowPath = UIBezierPath(roundedRect: bounds, cornerRadius: layer.cornerRadius).cgPath
  }
}
#endif
