#if GTK
import Foundation
import XCTest

/// What the X server shows at the top left of its screen, where the gallery's window lies.
struct ScreenPixels {
  private let width: Int
  private let height: Int
  /// Line after line, each pixel as 0xRRGGBB.
  private let colors: [UInt32]

  /// The light that each value of an sRGB channel stands for.
  private static let linear: [Double] = (0...255).map { (value: Int) in
    let level = Double(value) / 255
    return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4)
  }

  /// GTK cannot read another program's window, so this calls Xlib, which GTK has already loaded.
  init(width: Int, height: Int) throws {
    typealias Pointer = UnsafeMutableRawPointer
    typealias GetImage = @convention(c) (Pointer, UInt, Int32, Int32, UInt32, UInt32, UInt, Int32) -> Pointer?
    let xlib: Pointer = try XCTUnwrap(dlopen("libX11.so.6", RTLD_NOW))
    defer { dlclose(xlib) }
    func function<Function>(_ name: String, _ type: Function.Type) throws -> Function {
      unsafeBitCast(try XCTUnwrap(dlsym(xlib, name)), to: type)
    }
    let open = try function("XOpenDisplay", (@convention(c) (Pointer?) -> Pointer?).self)
    let close = try function("XCloseDisplay", (@convention(c) (Pointer) -> Int32).self)
    let root = try function("XDefaultRootWindow", (@convention(c) (Pointer) -> UInt).self)
    let destroy = try function("XDestroyImage", (@convention(c) (Pointer) -> Int32).self)
    let getImage = try function("XGetImage", GetImage.self)

    let display: Pointer = try XCTUnwrap(open(nil))
    defer { _ = close(display) }
    let (allPlanes, zPixmap): (UInt, Int32) = (.max, 2)
    let image: Pointer = try XCTUnwrap(
      getImage(display, root(display), 0, 0, UInt32(width), UInt32(height), allPlanes, zPixmap))
    defer { _ = destroy(image) }
    // An XImage starts with four ints and then its data, which at a depth of 24 bits has four bytes to a pixel.
    let data = image.load(fromByteOffset: 16, as: UnsafePointer<UInt32>.self)
    (self.width, self.height) = (width, height)
    colors = Array(UnsafeBufferPointer(start: data, count: width * height))
  }

  /// The contrast of the text in a frame, as WCAG defines it, or 1 if the frame is blank.
  ///
  /// It is the greatest contrast between two pixels that are three apart, which is that between the middle of a stroke
  /// and what lies beside it. This holds on a gradient too. Smoothing can only make thin text measure less than it has.
  func contrast(in frame: [Int]) -> Double {
    let (left, right) = (max(frame[0], 0), min(frame[0] + frame[2], width))
    let (top, bottom) = (max(frame[1], 0), min(frame[1] + frame[3], height))
    guard left + 3 < right, top < bottom else { return 1 }
    var greatest: Double = 1
    for y in top..<bottom {
      for index in y * width + left..<y * width + right - 3 where colors[index] != colors[index + 3] {
        let ratio: Double = (luminance(at: index) + 0.05) / (luminance(at: index + 3) + 0.05)
        greatest = max(greatest, ratio, 1 / ratio)
      }
    }
    return greatest
  }

  private func luminance(at index: Int) -> Double {
    let color = Int(colors[index])
    return 0.2126 * Self.linear[color >> 16 & 255] + 0.7152 * Self.linear[color >> 8 & 255]
      + 0.0722 * Self.linear[color & 255]
  }
}
#endif
