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
  /// A finger has no keys to hold, so its tap adds to a multiple selection by itself.
  package static var touch: KeyModifiers { KeyModifiers(rawValue: 4) }
}
