#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
/// What a list's selection can be bound to: a set of ids, or one optional id. Do not add conformances.
///
/// With it ``ListwrightView`` needs only one initializer, and the compiler reads its sections only once.
public protocol ListSelectionValue {
  /// The type of the items' ids, or `ItemKey`.
  associatedtype SelectedID: Hashable

  /// Whether there can be more than one id.
  static var holdsSeveralIDs: Bool { get }
  /// The ids.
  var selectedIDs: Set<SelectedID> { get set }
}

extension Set: ListSelectionValue {
  /// True.
  public static var holdsSeveralIDs: Bool { true }
  /// The set itself.
  public var selectedIDs: Set<Element> {
    get { self }
    set { self = newValue }
  }
}

extension Optional: ListSelectionValue where Wrapped: Hashable {
  /// False.
  public static var holdsSeveralIDs: Bool { false }
  /// The one id, if there is one.
  public var selectedIDs: Set<Wrapped> {
    get { map { [$0] } ?? [] }
    set { self = newValue.first }
  }
}
#endif
