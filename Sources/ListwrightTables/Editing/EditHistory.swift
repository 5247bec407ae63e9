/// The changes that can be undone and redone.
struct EditHistory {
  struct Step {
    /// The id of the section whose `onEdit` has made the change.
    let section: AnyHashable?
    let edits: [CellEdit]
    /// The edits that take those back.
    let inverse: [CellEdit]
  }

  private(set) var done: [Step] = []
  private(set) var undone: [Step] = []

  private static var stepLimit: Int { 100 }

  /// The oldest steps are forgotten beyond 100 of them, or beyond as many cells as one paste may have.
  mutating func record(_ step: Step) {
    (done, undone) = (done.suffix(Self.stepLimit - 1) + [step], [])
    var cells = done.reduce(0) { $0 + $1.edits.count }
    while cells > CellEditing.cellLimit && done.count > 1 { cells -= done.removeFirst().edits.count }
  }

  mutating func didUndo() { undone += done.popLast().map { [$0] } ?? [] }
  mutating func didRedo() { done += undone.popLast().map { [$0] } ?? [] }
}
