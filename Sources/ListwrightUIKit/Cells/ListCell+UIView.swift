#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

extension ListCell where Self: UIView {
  /// Creates the view with `init(frame:)`.
  public static func make() -> Self { makeInCode() }
}

/// A cell that is loaded from a nib whose first object is the cell.
///
/// If the nib is missing or holds something else, the content is shown as text, with a diagnostic.
///
/// ```swift
/// final class BannerCell: UIView, NibCell {
///   static var nibName: String { "Banner" }
///
///   func configure(with color: UIColor) {
///     backgroundColor = color
///   }
/// }
/// ```
public protocol NibCell: UIView, ListCell {
  /// The nib's name. The default is the class's name, without its module.
  static var nibName: String { get }
  /// The bundle that has the nib. The default is the class's. In a package, give `Bundle.module`.
  static var nibBundle: Bundle { get }
}

extension NibCell {
  /// The class's name.
  public static var nibName: String { String(describing: Self.self) }
  /// The class's bundle.
  public static var nibBundle: Bundle { Bundle(for: Self.self) }

  /// Loads the cell from its nib.
  public static func make() -> Self { load() ?? makeInCode() }

  /// Returns the nib, or nil if its file is missing. UIKit would throw for a missing file.
  static var nib: UINib? {
    nibBundle.path(forResource: nibName, ofType: "nib").map { _ in UINib(nibName: nibName, bundle: nibBundle)
    }
  }

  static func load() -> Self? {
    nib?.instantiate(withOwner: nil, options: nil).first as? Self
  }
}
#endif
