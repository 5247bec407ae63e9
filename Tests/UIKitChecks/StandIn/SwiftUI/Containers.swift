// A container adds each of its views to the one rendering, in which the last text and the last UIKit view win.

extension ViewBuilder {
  @MainActor public static func buildBlock<each Content: View>(_ content: repeat each Content) -> AnyView {
    var views: [AnyView] = []
    for view in repeat each content { views.append(AnyView(view)) }
    return AnyView(all: views)
  }

  public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }
  @MainActor public static func buildEither(first: some View) -> AnyView { AnyView(first) }
  @MainActor public static func buildEither(second: some View) -> AnyView { AnyView(second) }
}

extension Optional: View where Wrapped: View {
  public var body: AnyView { AnyView(all: map { [AnyView($0)] } ?? []) }
}

extension AnyView {
  fileprivate init(all views: [AnyView]) {
    self.init(EmptyView()) { rendering in for view in views { rendering.add(view) } }
  }
}

public struct HStack<Content: View>: View {
  public let body: Content

  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) { body = content() }
}

public struct VStack<Content: View>: View {
  public let body: Content

  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) { body = content() }
}

public protocol DynamicViewContent<Data>: View {
  associatedtype Data: Collection

  var data: Data { get }
}

public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content: View>: DynamicViewContent {
  public var data: Data
  public let body: AnyView

  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content
  ) {
    (self.data, body) = (data, AnyView(all: data.map { AnyView(content($0)) }))
  }
}
