/// Names an element of an array by its id. Only the id and the occurrence count for equality.
struct ElementReference<Element: Identifiable>: Hashable {
  let id: Element.ID
  /// How many elements before this one have the same id, which is 0 unless the app has made a mistake.
  let occurrence: Int
  let likelyIndex: Int
  let lastValue: Element

  static func == (left: Self, right: Self) -> Bool {
    left.id == right.id && left.occurrence == right.occurrence
  }

  func hash(into hasher: inout Hasher) { hasher.combine(id) }

  /// - Complexity: O(1) unless the element has moved, and then O(*n*).
  func index(in array: [Element]) -> Int? {
    if array.indices.contains(likelyIndex), array[likelyIndex].id == id { return likelyIndex }
    return array.indices.lazy.filter { array[$0].id == id }.dropFirst(occurrence).first
  }
}

extension Array where Element: Identifiable {
  subscript(element reference: ElementReference<Element>) -> Element {
    get { reference.index(in: self).map { self[$0] } ?? reference.lastValue }
    set {
      if let index = reference.index(in: self) { self[index] = newValue }
    }
  }
}
