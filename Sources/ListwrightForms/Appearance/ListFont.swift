/// A font, stated against the user's own text size so that it follows their settings.
public struct ListFont: Hashable, Sendable {
  /// The size, as a multiple of the size of body text.
  public let scale: Double
  /// Whether the text is bold.
  public let isBold: Bool
  /// Whether the text is italic.
  public let isItalic: Bool
  /// Whether every character is equally wide.
  public let isMonospaced: Bool

  /// Creates a font. `scale` is kept from 0.25 to 8, and NaN is 1.
  public init(scale: Double = 1, isBold: Bool = false, isItalic: Bool = false, isMonospaced: Bool = false) {
    self.scale = scale.isNaN ? 1 : (0.25...8).clamping(scale)
    self.isBold = isBold
    self.isItalic = isItalic
    self.isMonospaced = isMonospaced
  }

  /// Large and bold.
  public static var title: ListFont { ListFont(scale: 1.4, isBold: true) }
  /// Body text in bold.
  public static var headline: ListFont { ListFont(isBold: true) }
  /// Ordinary text.
  public static var body: ListFont { ListFont() }
  /// Small text.
  public static var caption: ListFont { ListFont(scale: 0.85) }
}
