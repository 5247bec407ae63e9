/// One attached cell.
@MainActor
package protocol HostedView: AnyObject {
  /// Whether the keyboard's focus, or an assistive technology's, is in the view. It is then never recycled.
  var holdsFocus: Bool { get }

  /// The rectangle of the field or the element that has that focus, from the view's top left, if the host can tell.
  var focusFrame: ListRect? { get }

  /// The cell has stopped showing its item. It may be given another in the same pass, without being hidden.
  func didEndShowing()
  /// The cell has just been given `content`.
  func didConfigure(with content: Any)

  /// The size that the view needs. Only the measured axes are read.
  func measure(_ proposal: SizeProposal) -> ListSize

  /// Does now the layout that the view would otherwise do when it is first placed at `size`. It stays hidden.
  func layOut(at size: ListSize)

  /// The cell has just been told of `state`.
  func didUpdate(for state: CellState)

  /// Puts the keyboard's focus in the view's first field. It is called after the commit that shows the view.
  func beginEditing()

  /// Hides the view, from assistive technologies too, until it is next in a scene.
  func hide()

  /// Takes the view out of the host for good.
  func detach()
}

extension HostedView {
  /// Most hosts need not know.
  package func didEndShowing() {}

  /// A view that costs nothing to lay out does nothing.
  package func layOut(at size: ListSize) {}
}

/// What a view is measured against.
package struct SizeProposal: Equatable, Sendable {
  /// The exact size on an axis that is not measured, and an estimate on one that is.
  package var size: ListSize
  package var measuresWidth: Bool
  package var measuresHeight: Bool
  /// The most that a measured width or height may be. Either may be infinite.
  package var limit: ListSize

  package init(size: ListSize, measuresWidth: Bool, measuresHeight: Bool, limit: ListSize) {
    (self.size, self.measuresWidth, self.measuresHeight, self.limit) = (
      size, measuresWidth, measuresHeight, limit
    )
  }
}
