/// Stands in for a cell's view, and records the content and the state that the cell was last given.
@MainActor
final class HeadlessView: HostedView {
  let cell: any ListCell
  private(set) var content: Any = ()
  private(set) var state: CellState = CellState()
  var focusFrame: ListRect?
  private weak var host: HeadlessHost?

  init(cell: any ListCell, host: HeadlessHost) {
    self.cell = cell
    self.host = host
  }

  var holdsFocus: Bool { host?.editor === self }

  func didConfigure(with content: Any) {
    self.content = content
    host?.counts.configured += 1
  }

  func measure(_ proposal: SizeProposal) -> ListSize {
    guard let line = cell as? any HeadlessTableCell else {
      return host?.measure(content, proposal) ?? proposal.size
    }
    return ListSize(width: proposal.size.width, height: line.strip.height(estimate: proposal.size.height))
  }

  func didUpdate(for state: CellState) {
    if self.state.cursorRole == .edited && state.cursorRole != .edited { hide() }
    self.state = state
  }

  func beginEditing() {
    host?.editor = self
  }

  func hide() {
    if holdsFocus { host?.editor = nil }
  }

  func detach() {
    hide()
  }
}
