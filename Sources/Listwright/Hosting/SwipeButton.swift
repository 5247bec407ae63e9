/// The content of a button that a swipe reveals. Each host registers a cell for it.
package struct SwipeButton: Equatable, Sendable {
  package var title: String
  package var isDestructive: Bool
}
