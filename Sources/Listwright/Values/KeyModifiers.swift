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
