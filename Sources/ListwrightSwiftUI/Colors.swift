#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightUIKit
import SwiftUI
import UIKit

// A colour that both types have a name for, such as `.primary`, is taken as a `ListColor`.

extension RowAction {
  /// Creates an action whose swipe button has one of SwiftUI's colours.
  @_disfavoredOverload
  public init(
    _ title: String, image: ListImage? = nil, systemImage: String? = nil, color: Color,
    isDestructive: Bool = false,
    isEnabled: Bool = true, isChecked: Bool? = nil, perform: @escaping () -> Void
  ) {
    self.init(
      title, image: image, systemImage: systemImage, color: ListColor(uiColor: UIColor(color)),
      isDestructive: isDestructive, isEnabled: isEnabled, isChecked: isChecked, perform: perform)
  }

  /// The same, for an action that takes time.
  @_disfavoredOverload
  public init(
    _ title: String, image: ListImage? = nil, systemImage: String? = nil, color: Color,
    isDestructive: Bool = false,
    isEnabled: Bool = true, isChecked: Bool? = nil, perform: @escaping @MainActor () async -> Void
  ) {
    self.init(
      title, image: image, systemImage: systemImage, color: ListColor(uiColor: UIColor(color)),
      isDestructive: isDestructive, isEnabled: isEnabled, isChecked: isChecked, perform: perform)
  }
}

extension SingleValueBuilder<ListColor> {
  /// Takes one of SwiftUI's colours, or nil.
  @_disfavoredOverload
  public static func buildExpression(_ color: Color?) -> ListColor? {
    color.map { ListColor(uiColor: UIColor($0)) }
  }
}
#endif
