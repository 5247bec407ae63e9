@_exported import UIKit

// Only what ListwrightSwiftUI and the samples use. There is no view graph: a view is flattened into one `Rendering`.

@MainActor @preconcurrency
public protocol View {
  associatedtype Body: View
  @ViewBuilder var body: Body { get }
}

extension Never: View {
  public var body: Never { fatalError("A primitive view has no body.") }
}

@resultBuilder
public struct ViewBuilder {
  public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }
}

/// What a view and its modifiers come to.
@MainActor
struct Rendering {
  static var bodyEnvironment = EnvironmentValues()

  var environment = EnvironmentValues()
  var transaction = Transaction()
  var safeAreaInsets = EdgeInsets(top: 0, leading: 0, bottom: 0, trailing: 0)
  var ignoresSafeArea = false
  var identity: AnyHashable?
  var text: String?
  var styledText: AttributedString?
  var buttons: [String: @MainActor () -> Void] = [:]
  var keepsOwnHeight = false
  var padding = EdgeInsets(top: 0, leading: 0, bottom: 0, trailing: 0)
  var traits: AccessibilityTraits = []
  /// Runs only the content of the last geometry reader again, with another safe area.
  var withSafeArea: ((EdgeInsets) -> Rendering)?
  var onResize: ((CGSize) -> Void)?
  var destination: ((Any) -> AnyView?)?
  var representable: (any UIViewRepresentable)?

  mutating func add(_ view: some View) {
    if let primitive = view as? any Primitive { return primitive.render(into: &self) }
    if let leaf = view as? any UIViewRepresentable {
      representable = leaf
      return
    }
    let outer = Updates.isRunningBody
    Updates.isRunningBody = true
    Self.bodyEnvironment = environment
    let body = view.body
    Updates.isRunningBody = outer
    add(body)
  }
}

@MainActor
protocol Primitive {
  func render(into rendering: inout Rendering)
}

public struct AnyView: View, Primitive {
  private let step: @MainActor (inout Rendering) -> Void

  public init<V: View>(_ view: V) { step = { $0.add(view) } }

  /// A view that changes the rendering before its content is added.
  init(_ view: some View, change: @escaping @MainActor (inout Rendering) -> Void) {
    step = {
      change(&$0)
      $0.add(view)
    }
  }

  public var body: Never { fatalError() }
  func render(into rendering: inout Rendering) { step(&rendering) }
}

public struct EmptyView: View, Primitive {
  public init() {}

  public var body: Never { fatalError() }
  func render(into rendering: inout Rendering) {}
}

public struct Text: View {
  private let content: AttributedString

  public init<S: StringProtocol>(_ content: S) { self.content = AttributedString(String(content)) }
  @_disfavoredOverload public init(_ content: AttributedString) { self.content = content }

  public var body: some View {
    AnyView(EmptyView()) { ($0.text, $0.styledText) = (String(content.characters), content) }
  }
}

public struct Color: Hashable, Sendable, ShapeStyle, CustomStringConvertible {
  public let description: String

  public static let primary = Color(description: "primary")
  public static let secondary = Color(description: "secondary")
  public static let black = Color(description: "black")
  public static let orange = Color(description: "orange")
  public static let yellow = Color(description: "yellow")
}

extension Color: View {
  public var body: some View { EmptyView() }
}

extension UIColor {
  public convenience init(_ color: Color) { self.init(standingFor: color.description) }
}

public protocol ShapeStyle: Sendable {}

public struct HierarchicalShapeStyle: ShapeStyle {}

extension ShapeStyle where Self == HierarchicalShapeStyle {
  public static var secondary: HierarchicalShapeStyle { HierarchicalShapeStyle() }
}

extension AttributedString {
  enum Background: AttributedStringKey {
    typealias Value = Color
    static let name = "background"
  }

  enum Foreground: AttributedStringKey {
    typealias Value = Color
    static let name = "foreground"
  }

  public var backgroundColor: Color? {
    get { self[Background.self] }
    set { self[Background.self] = newValue }
  }

  public var foregroundColor: Color? {
    get { self[Foreground.self] }
    set { self[Foreground.self] = newValue }
  }
}

/// It reads the environment of whichever body is running.
@propertyWrapper @MainActor
public struct Environment<Value> {
  private let keyPath: KeyPath<EnvironmentValues, Value>

  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { self.keyPath = keyPath }

  public var wrappedValue: Value { Rendering.bodyEnvironment[keyPath: keyPath] }
}

public struct GeometryProxy {
  public let size: CGSize
  public let safeAreaInsets: EdgeInsets
}

public struct GeometryReader<Content: View>: View, Primitive {
  public var content: (GeometryProxy) -> Content

  public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) { self.content = content }

  public var body: Never { fatalError() }
  func render(into rendering: inout Rendering) {
    rendering.withSafeArea = { [outer = rendering] insets in
      var next = outer
      next.safeAreaInsets = insets
      render(into: &next)
      return next
    }
    rendering.add(content(GeometryProxy(size: .zero, safeAreaInsets: rendering.safeAreaInsets)))
  }
}

extension View {
  public func id<ID: Hashable>(_ id: ID) -> some View { AnyView(self) { $0.identity = id } }
  public func ignoresSafeArea() -> some View { AnyView(self) { $0.ignoresSafeArea = true } }

  public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View {
    AnyView(self) { $0.traits.formUnion(traits) }
  }

  public func padding(_ insets: EdgeInsets) -> some View { AnyView(self) { $0.padding = insets } }
  public func foregroundStyle<S: ShapeStyle>(_ style: S) -> some View { self }
  public func listStyle<S: ListStyle>(_ style: S) -> some View { self }
  public func scrollPosition(id: Binding<(some Hashable)?>, anchor: UnitPoint? = nil) -> some View { self }

  public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
    AnyView(self) { $0.keepsOwnHeight = vertical }
  }

  public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V) -> some View {
    AnyView(self) { $0.environment[keyPath: keyPath] = value }
  }

  /// SwiftUI does not declare the closure `Sendable`, but may call it on its rendering thread, where one that is
  /// isolated to the main actor traps.
  public func transformEnvironment<V>(
    _ keyPath: WritableKeyPath<EnvironmentValues, V>, transform: @escaping @Sendable (inout V) -> Void
  ) -> some View {
    AnyView(self) { transform(&$0.environment[keyPath: keyPath]) }
  }

  public func refreshable(action: @escaping @Sendable () async -> Void) -> some View {
    AnyView(self) { $0.environment.refresh = RefreshAction(action: action) }
  }

  public func onGeometryChange<T: Equatable & Sendable>(
    for type: T.Type, of transform: @escaping @Sendable (GeometryProxy) -> T, action: @escaping (T) -> Void
  ) -> some View {
    AnyView(self) { rendering in
      let insets = rendering.safeAreaInsets
      rendering.onResize = { action(transform(GeometryProxy(size: $0, safeAreaInsets: insets))) }
    }
  }
}
