/// The row or header that the user is attending to.
@MainActor
struct Attention {
  var key: ElementKey
  /// It is set if the app's request put the element there.
  var alignment: Aligning?

  func remapped(through update: Reconciliation) -> Attention? {
    update.destination(of: key).map { Attention(key: $0, alignment: alignment) }
  }

  /// Whether the element has an alignment, and is so aligned with the viewport at `offset`.
  func isAligned(in stack: SectionStack, at offset: Double) -> Bool {
    alignment.map {
      abs(stack.target(holding: .element(key), .aligned($0)).offset - offset) < Tolerance.visible
    } ?? false
  }
}
