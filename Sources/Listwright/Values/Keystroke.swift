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

    /// The key that types a character, in either case.
    public init(_ character: Character) {
      description = character == " " ? "space" : character.lowercased()
    }

    /// The key that types a character, in either case.
    public init(extendedGraphemeClusterLiteral character: Character) {
      self.init(character)
    }

    package init(named name: String) {
      description = name
    }

    /// The up arrow, which moves the focus to the nearest item above.
    public static var up: Key { Key(named: "up") }
    /// The down arrow.
    public static var down: Key { Key(named: "down") }
    /// The left arrow.
    public static var left: Key { Key(named: "left") }
    /// The right arrow.
    public static var right: Key { Key(named: "right") }
    /// Moves the focus to the first item.
    public static var home: Key { Key(named: "home") }
    /// Moves the focus to the last item.
    public static var end: Key { Key(named: "end") }
    /// Moves the focus back by a viewport.
    public static var pageUp: Key { Key(named: "pageUp") }
    /// Moves the focus on by a viewport.
    public static var pageDown: Key { Key(named: "pageDown") }
    /// Does what a tap on the focused item does, and activates it.
    public static var `return`: Key { Key(named: "return") }
    /// Toggles the focused item's selection, or in a list without selection does what a tap does.
    public static var space: Key { Key(named: "space") }
    /// Cancels a gesture, closes a swiped row, or else clears the selection.
    public static var escape: Key { Key(named: "escape") }
    /// The key that deletes forwards.
    public static var delete: Key { Key(named: "delete") }
    /// The key that deletes backwards, which Apple's keyboards label "delete".
    public static var backspace: Key { Key(named: "backspace") }
    /// The Tab key.
    public static var tab: Key { Key(named: "tab") }

    /// A function key, such as F2.
    public static func function(_ number: Int) -> Key { Key(named: "f\(number)") }

    /// Whether it is one of the keys that move the focus or act on the focused item.
    var isForList: Bool {
      [.up, .down, .left, .right, .home, .end, .pageUp, .pageDown, .return, .space, .escape].contains(self)
    }
  }

  /// The key that went down.
  public let key: Key
  /// The modifiers that were held. Shift is not among them if it was needed to type a symbol, such as "?".
  public let modifiers: KeyModifiers
  /// What the key has typed, in its own case, if the host has said. It is empty for a key that only starts a letter.
  package var text: String?

  /// Creates a keystroke.
  public init(_ key: Key, modifiers: KeyModifiers = []) {
    self.key = key
    self.modifiers = modifiers
  }

  /// The keystroke of a key that types a character. Layouts differ in which symbols and digits need Shift, so it is
  /// left out where it has chosen one.
  package init(typing character: Character, modifiers: KeyModifiers, isChosenByShift: Bool) {
    self.init(
      Key(character),
      modifiers: isChosenByShift && !character.isCased ? modifiers.subtracting(.shift) : modifiers)
    text = String(character)
  }

  /// Two keystrokes are equal if their keys and modifiers are.
  public static func == (left: Keystroke, right: Keystroke) -> Bool {
    left.key == right.key && left.modifiers == right.modifiers
  }

  /// Hashes the key and the modifiers.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(key)
    hasher.combine(modifiers)
  }

  /// What the keystroke puts in a field. It is nil for a shortcut, and for a key that types nothing.
  package var fieldText: String? {
    guard modifiers.isSubset(of: .shift) else { return nil }
    return text ?? (modifiers.isEmpty ? typedText : typedText?.uppercased())
  }

  /// What the keystroke would type, in lower case. It is nil for a shortcut, and for a key that types nothing.
  var typedText: String? {
    guard modifiers.isSubset(of: .shift) else { return nil }
    return key == .space ? " " : key.description.count == 1 ? key.description : nil
  }
}

/// The keys held during a click or a key press.
public struct KeyModifiers: OptionSet, Hashable, Sendable {
  /// The bits of the set.
  public let rawValue: Int

  /// Creates a set from its bits.
  public init(rawValue: Int) {
    self.rawValue = rawValue
  }

  /// Extends the selection over a range.
  public static var shift: KeyModifiers { KeyModifiers(rawValue: 1) }
  /// Control, or Command on Apple's keyboards. It keeps the rest of the selection.
  public static var control: KeyModifiers { KeyModifiers(rawValue: 2) }
  /// Alt, or Option on Apple's keyboards. With an arrow key it moves the focused item.
  public static var alt: KeyModifiers { KeyModifiers(rawValue: 16) }

  /// The Super or Windows key, or Control on Apple's keyboards. The list itself does nothing with it.
  public static var system: KeyModifiers { KeyModifiers(rawValue: 32) }

  /// Marks a click that came soon enough after the last one to make a double click.
  package static var secondClick: KeyModifiers { KeyModifiers(rawValue: 8) }

  /// A finger has no keys to hold, so its tap adds to a multiple selection by itself.
  package static var touch: KeyModifiers { KeyModifiers(rawValue: 4) }
}
