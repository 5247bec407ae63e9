import Foundation
import ListwrightForms

/// The property that a column edits, with its types erased. Its closures are given the table's items.
class CellField {
  /// What kind of value it is.
  struct Traits {
    var isText: Bool = false
    var isNumeric: Bool = false
    var isSwitch: Bool = false
    /// Gives the labels of the values that it can have, if there are only so many.
    var options: (() -> [String])?
    var fault: ((Notation) -> ListDiagnostic?)?
  }

  let keyPath: AnyKeyPath
  let traits: Traits
  let value: (Any) -> Any?
  let text: (Any, Notation) -> String
  let shownText: (Any, Notation) -> String
  /// Gives the checked value that some text stands for in an item.
  let read: (String, Any, Notation) throws(CellFault) -> Any

  /// - Parameters:
  ///   - unwrap: Gives what the format takes, or nil for a missing value.
  ///   - wrap: Gives what the property holds, or nil if it is given nil and cannot hold that.
  fileprivate init<Item, Value, Wrapped>(
    _ path: WritableKeyPath<Item, Value>, format: ColumnFormat<Wrapped>, shown: ((Wrapped) -> String)?,
    check: ((Value) -> String?)?, unwrap: @escaping (Value) -> Wrapped?, wrap: @escaping (Wrapped?) -> Value?
  ) {
    func present(in item: Any) -> Wrapped? { (item as? Item).flatMap { unwrap($0[keyPath: path]) } }
    (keyPath, traits) = (path, format.traits)
    value = { ($0 as? Item).map { $0[keyPath: path] as Any } }
    text = { item, notation in present(in: item).map { format.text($0, notation) } ?? "" }
    shownText = { item, notation in
      present(in: item).map { shown?($0) ?? (format.shownText ?? format.text)($0, notation) } ?? ""
    }
    read = { text, item, notation throws(CellFault) in
      let old = present(in: item)
      // The text may not have all of a value, as with a date's fraction of a second. What was copied stays as it is.
      if let same = wrap(old), (old.map { format.text($0, notation) } ?? "").utf8.elementsEqual(text.utf8) {
        return same
      }
      let isMissing =
        wrap(nil) != nil && (format.traits.isText ? text.isEmpty : TypedNumber.visible(text).isEmpty)
      guard let new = wrap(isMissing ? nil : try format.read(text, old, notation)) else {
        throw CellFault(notation.strings.forms.required)
      }
      if let message = check?(new) { throw CellFault(message) }
      return new
    }
  }

  /// The text without the spaces at its ends, its case and its accents.
  static func folded(_ text: String) -> String {
    guard text.utf8.contains(where: { $0 > 127 || $0 <= 32 }) else { return text.lowercased() }
    var folder = TextFolder()
    return String(String.UnicodeScalarView(folder.folded(String(TypedNumber.visible(text)))))
  }
}

/// A field that can write to an item.
final class WritableField<Item>: CellField {
  let write: (Any, inout Item) -> Void
  /// Whether writing to a copy of an item changes the item too.
  let isShared: Bool

  init<Value, Wrapped>(
    writing path: WritableKeyPath<Item, Value>, format: ColumnFormat<Wrapped>, shown: ((Wrapped) -> String)?,
    check: ((Value) -> String?)?, unwrap: @escaping (Value) -> Wrapped?, wrap: @escaping (Wrapped?) -> Value?
  ) {
    write = { value, item in if let value = value as? Value { item[keyPath: path] = value } }
    isShared = path is ReferenceWritableKeyPath<Item, Value>
    super.init(path, format: format, shown: shown, check: check, unwrap: unwrap, wrap: wrap)
  }
}
