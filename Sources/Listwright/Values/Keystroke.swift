/// Any key, with the modifiers that were held.
///
/// ```swift
/// list.onKeystroke = { stroke in
///   guard stroke == Keystroke(.delete) || stroke == Keystroke("d", modifiers: .control) else { return false }
///   store.delete(list.selectedItems(Mail.self))
///   return true
/// }
/// ```
public struct Keystroke: Hashable, Sendable {
  /// A key. Write one that types a character as that character, such as `"a"` or `"?"`.
  public struct Key: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral, CustomStringConvertible
  {
    /// The character that the key types, in lower case, or else its name. A key that has no constant here has the
    /// platform's name for it.
    public let description: String
    /// The key as one that the list responds to, if it is one.
    package private(set) var listKey: ListKey?

    /// The key that types a character, in either case.
    public init(_ character: Character) {
      (description, listKey) = character == " " ? ("space", .space) : (character.lowercased(), nil)
    }

    /// The key that types a character, in either case.
    public init(extendedGraphemeClusterLiteral character: Character) {
      self.init(character)
    }

    /// An arrow, Return, Escape or another key that the list responds to.
    public init(_ key: ListKey) {
      (description, listKey) = ("\(key)", key)
    }

    package init(named name: String) {
      description = name
    }

    /// The key that deletes forwards.
    public static var delete: Key { Key(named: "delete") }
    /// The key that deletes backwards, which Apple's keyboards label "delete".
    public static var backspace: Key { Key(named: "backspace") }
    /// The Tab key.
    public static var tab: Key { Key(named: "tab") }

    /// A function key, such as F2.
    public static func function(_ number: Int) -> Key { Key(named: "f\(number)") }
  }

  /// The key that went down.
  public let key: Key
  /// The modifiers that were held.
  public let modifiers: KeyModifiers

  /// Creates a keystroke.
  public init(_ key: Key, modifiers: KeyModifiers = []) {
    self.key = key
    self.modifiers = modifiers
  }

  /// Creates the keystroke of a key that the list responds to.
  public init(_ key: ListKey, modifiers: KeyModifiers = []) {
    self.init(Key(key), modifiers: modifiers)
  }

  /// What the keystroke would type, in lower case. It is nil for a shortcut, and for a key that types nothing.
  var typedText: String? {
    guard modifiers.isSubset(of: .shift) else { return nil }
    return key.listKey == .space ? " " : key.description.count == 1 ? key.description : nil
  }
}
