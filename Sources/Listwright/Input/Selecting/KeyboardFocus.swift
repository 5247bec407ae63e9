/// Keeps the item that keys act on, and whether it is drawn as focused.
@MainActor
final class KeyboardFocus: PassPart {
  private(set) var place: ItemPlace?
  /// Whether the focus is drawn while the list has the keyboard. A click moves the focus without showing it.
  private(set) var isShown: Bool = false

  private let stack: SectionStack
  private var listHasKeyboard: Bool = true
  /// A key that the app has set, until the description that has it is on screen.
  private var assignedKey: ItemKey?
  /// The key before the update that is being applied. The app's layout closures run in the middle of that update,
  /// while `place` and the geometry disagree, and may ask for it.
  private var keyBeforeUpdate: ItemKey??

  init(stack: SectionStack) {
    self.stack = stack
  }

  var key: ItemKey? { keyBeforeUpdate ?? assignedKey ?? place.flatMap(stack.loadedKey(of:)) }

  var isDrawn: Bool { listHasKeyboard && isShown }

  func isDrawn(at other: ItemPlace) -> Bool { isDrawn && place == other }

  func move(to newPlace: ItemPlace?) { place = newPlace }
  func show() { isShown = true }
  func hide() { isShown = false }
  func setListHasKeyboard(_ hasKeyboard: Bool) { listHasKeyboard = hasKeyboard }

  /// Takes the key that the app has set.
  func assign(_ key: ItemKey?) {
    assignedKey = key
    place = nil
    isShown = true
  }

  func watchedPlaces(in update: Reconciliation) -> [ItemPlace] { place.map { [$0] } ?? [] }

  /// If the focused item has gone, the focus passes to the next one.
  func remap(through change: Reconciliation) {
    keyBeforeUpdate = .some(key)
    place = place.flatMap { change.destination(of: $0) ?? change.successor(ofRemoved: $0) }
  }

  /// Looks up the key that the app has set, if it has set one.
  func didApplyUpdate() {
    keyBeforeUpdate = nil
    guard let key = assignedKey.take() else { return }
    place = stack.place(of: key)
    if place == nil {
      stack.reportWrongIDTypes(of: [key], cause: "There is no such item to focus, so none is focused.")
    }
  }
}
