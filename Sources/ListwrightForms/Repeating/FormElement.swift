/// One element of an array in a form's model, found by its id wherever it has moved to.
///
/// ``ListForm/elements(of:)`` makes it, for the rows that repeat.
///
/// ```swift
/// for line in form.elements(of: \.lines) {
///   form.text("Product \(line.index + 1)", line.path(\.product))
/// }
/// ```
public struct FormElement<Model, Element: Identifiable> {
  /// The element's index when the form was described.
  public let index: Int
  /// The element when the form was described.
  public let value: Element

  let array: WritableKeyPath<Model, [Element]>
  let arrayCount: Int
  let reference: ElementReference<Element>
  private let elementPath: WritableKeyPath<Model, Element>
  private let notes: DescriptionNotes

  init(
    _ reference: ElementReference<Element>, in array: WritableKeyPath<Model, [Element]>, count: Int,
    notes: DescriptionNotes
  ) {
    self.notes = notes
    (index, value) = (reference.likelyIndex, reference.lastValue)
    (self.array, arrayCount, self.reference) = (array, count, reference)
    elementPath = array.appending(path: \.[element: reference])
  }

  /// The element's id.
  public var id: Element.ID { value.id }

  /// The key path from the model to a property of this element, to give to any row.
  ///
  /// It stays equal when the element moves, so the row keeps its id. Once the element has gone, it reads the value
  /// that the element had and writes nothing.
  public func path<Value>(_ property: WritableKeyPath<Element, Value>) -> WritableKeyPath<Model, Value> {
    let path: WritableKeyPath<Model, Value> = elementPath.appending(path: property)
    notes.elementPaths.append(path)
    return path
  }
}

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
