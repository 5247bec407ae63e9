#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Finds the cell types that UIKit cannot show, trying each nib once.
@MainActor
struct NibCheck {
  private var nibs: [ObjectIdentifier: Bool] = [:]

  /// Returns a diagnostic if `type` names a nib from which it cannot be loaded, and otherwise nil.
  mutating func fault(of type: any ListCell.Type) -> ListDiagnostic? {
    guard let cell = type as? any NibCell.Type else { return nil }
    let loads: Bool = nibs[ObjectIdentifier(type)] ?? (cell.load() != nil)
    nibs[ObjectIdentifier(type)] = loads
    if loads { return nil }
    return ListDiagnostic(
      cause: "The nib \"\(cell.nibName)\" is missing or does not start with a \(type), so text is shown.",
      fix: "Check the cell's nibName and nibBundle, and the class of the nib's first object.")
  }
}
#endif
