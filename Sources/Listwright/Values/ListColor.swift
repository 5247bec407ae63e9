/// A colour. All but `rgb` are the theme's, and follow light and dark.
public enum ListColor: Hashable, Sendable {
  /// The colour of ordinary text.
  case primary
  /// The colour of text that matters less.
  case secondary
  /// The colour of links and main actions.
  case accent
  /// The colour of errors, and of actions that remove something.
  case destructive
  /// A fixed sRGB colour, such as `0x3584E4`. Bits above the lowest 24 are ignored.
  case rgb(UInt32)
}
