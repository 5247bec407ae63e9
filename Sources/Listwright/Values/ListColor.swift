/// A colour. The first four are the theme's, and follow light and dark.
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
  /// One of UIKit's or SwiftUI's colours, as `ListColor(uiColor:)` makes.
  case platform(PlatformColor)

  /// Whether it is one of the theme's, which are too strong to lie behind a row's text.
  package var isThemed: Bool { [.primary, .secondary, .accent, .destructive].contains(self) }
}

/// A colour that only the host that has made it can read.
public struct PlatformColor: Hashable, Sendable {
  package let value: any Hashable & Sendable

  package init(_ value: some Hashable & Sendable) { self.value = value }

  /// Whether both hold the same colour.
  public static func == (left: PlatformColor, right: PlatformColor) -> Bool {
    AnyHashable(left.value) == AnyHashable(right.value)
  }

  /// Hashes the colour.
  public func hash(into hasher: inout Hasher) { value.hash(into: &hasher) }
}
