#if GTK
import CListwrightGTK
import Listwright

extension ListColor {
  /// The colour, if it is one that CSS could give only through a rule of its own.
  var fixedColor: GdkRGBA? {
    guard case .rgb(let bits) = self else { return nil }
    func channel(_ shift: UInt32) -> Float { Float(bits >> shift & 0xFF) / 255 }
    return GdkRGBA(red: channel(16), green: channel(8), blue: channel(0), alpha: 1)
  }
}

extension GdkRGBA {
  /// Whether white text would be hard to read on it. The weights are those of sRGB's luma.
  var isLight: Bool { 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.62 }
}
#endif
