#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

extension ListColor {
  /// Creates a colour from one of UIKit's, which goes on following light and dark.
  public init(uiColor: UIColor) { self = .platform(PlatformColor(uiColor)) }

  /// The colour for a view. All but `rgb` follow light and dark.
  public var uiColor: UIColor {
    switch self {
    case .primary: .label
    case .secondary: .secondaryLabel
    case .accent: .tintColor
    case .destructive: .systemRed
    case .rgb(let bits):
      UIColor(
        red: CGFloat(bits >> 16 & 255) / 255, green: CGFloat(bits >> 8 & 255) / 255,
        blue: CGFloat(bits & 255) / 255, alpha: 1)
    case .platform(let color): color.value as? UIColor ?? .clear
    }
  }

  /// The colour behind a row's text.
  var rowFill: UIColor { isThemed ? uiColor.withAlphaComponent(0.15) : uiColor }
}

extension ListFont {
  /// The font for a view, scaled as body text is. Set `adjustsFontForContentSizeCategory` to keep it so.
  public var uiFont: UIFont {
    let (size, weight): (CGFloat, UIFont.Weight) = (CGFloat(17 * scale), isBold ? .semibold : .regular)
    var font: UIFont =
      isMonospaced
      ? .monospacedSystemFont(ofSize: size, weight: weight) : .systemFont(ofSize: size, weight: weight)
    if isItalic,
      let slanted = font.fontDescriptor.withSymbolicTraits(
        font.fontDescriptor.symbolicTraits.union(.traitItalic))
    {
      font = UIFont(descriptor: slanted, size: size)
    }
    return UIFontMetrics(forTextStyle: .body).scaledFont(for: font)
  }
}

extension ListImage {
  /// The picture, or nil if there is no such symbol or file.
  public var uiImage: UIImage? {
    switch self {
    case .symbol(let name, _): UIImage(systemName: name)
    case .file(let path): UIImage(contentsOfFile: path)
    }
  }
}
#endif
