@propertyWrapper
public struct Binding<Value> {
  private let get: () -> Value
  private let set: (Value) -> Void

  public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    (self.get, self.set) = (get, set)
  }

  public var wrappedValue: Value {
    get { get() }
    nonmutating set { set(newValue) }
  }
}

/// Its value belongs to one instance of a view. A change calls for that view's body only if some body has read the value.
@propertyWrapper
public struct State<Value> {
  private let storage: Binding<Value>

  public init(wrappedValue initial: Value) {
    var (value, wasRead) = (initial, false)
    storage = Binding(
      get: {
        wasRead = wasRead || Updates.isRunningBody
        return value
      },
      set: {
        value = $0
        if wasRead { Updates.isBodyDue = true }
      })
  }

  public var projectedValue: Binding<Value> { storage }
  public var wrappedValue: Value {
    get { storage.wrappedValue }
    nonmutating set { storage.wrappedValue = newValue }
  }
}

/// What SwiftUI knows of the bodies that run. Only the main thread uses it.
enum Updates {
  nonisolated(unsafe) static var isRunningBody = false
  nonisolated(unsafe) static var isBodyDue = false
}

public struct AccessibilityTraits: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }
  public init() { rawValue = 0 }

  public static let isButton = AccessibilityTraits(rawValue: 1)
  public static let isHeader = AccessibilityTraits(rawValue: 2)
  public static let isSelected = AccessibilityTraits(rawValue: 4)
}

public enum EditMode: Sendable {
  case inactive, transient, active

  public var isEditing: Bool { self != .inactive }
}

public enum LayoutDirection: Sendable { case leftToRight, rightToLeft }

public struct RefreshAction: Sendable {
  let action: @Sendable () async -> Void

  public func callAsFunction() async { await action() }
}

public protocol EnvironmentKey {
  associatedtype Value

  static var defaultValue: Value { get }
}

/// The custom keys that have been read from an environment.
final class EnvironmentReads {
  var keys: Set<ObjectIdentifier> = []
}

public struct EnvironmentValues {
  public var isEnabled = true
  public var isScrollEnabled = true
  public var layoutDirection = LayoutDirection.leftToRight
  public var editMode: Binding<EditMode>?
  public internal(set) var refresh: RefreshAction?
  var custom: [ObjectIdentifier: Any] = [:]
  var reads: EnvironmentReads?

  public init() {}

  public subscript<K: EnvironmentKey>(key: K.Type) -> K.Value {
    get {
      reads?.keys.insert(ObjectIdentifier(key))
      return custom[ObjectIdentifier(key)] as? K.Value ?? K.defaultValue
    }
    set { custom[ObjectIdentifier(key)] = newValue }
  }
}

public struct Transaction {
  public var disablesAnimations = false
  public var animation: Animation?
}

public struct Animation: Sendable {
  public static let `default` = Animation()
}

public struct UnitPoint: Sendable {
  public var x, y: CGFloat

  public static let top = UnitPoint(x: 0.5, y: 0)
  public static let center = UnitPoint(x: 0.5, y: 0.5)
  public static let bottom = UnitPoint(x: 0.5, y: 1)
}

public struct ProposedViewSize {
  public var width, height: CGFloat?

  public init(width: CGFloat?, height: CGFloat?) { (self.width, self.height) = (width, height) }
}

public protocol ListStyle {}
public struct PlainListStyle: ListStyle {}
public struct InsetListStyle: ListStyle {}
public struct InsetGroupedListStyle: ListStyle {}

extension ListStyle where Self == PlainListStyle {
  public static var plain: PlainListStyle { PlainListStyle() }
}

extension ListStyle where Self == InsetGroupedListStyle {
  public static var insetGrouped: InsetGroupedListStyle { InsetGroupedListStyle() }
}

public struct EdgeInsets {
  public var top, leading, bottom, trailing: CGFloat

  public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
    (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
  }
}

public enum Edge {
  public struct Set: OptionSet, Sendable {
    public let rawValue: Int8
    public init(rawValue: Int8) { self.rawValue = rawValue }

    public static let all = Set(rawValue: 15)
  }
}
