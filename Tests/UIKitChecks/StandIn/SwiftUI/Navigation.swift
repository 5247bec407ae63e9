public struct NavigationPath {}

/// It shows its root, or the destination of the last value in its path.
public struct NavigationStack<Data, Root: View>: View, Primitive {
  private let root: Root
  private var top: () -> Any? = { nil }

  public init(@ViewBuilder root: () -> Root) where Data == NavigationPath { self.root = root() }

  public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
  where Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, Data.Element: Hashable
  {
    (self.root, top) = (root(), { path.wrappedValue.last })
  }

  public var body: Never { fatalError() }
  func render(into rendering: inout Rendering) {
    rendering.add(root)
    if let destination = top().flatMap({ rendering.destination?($0) }) { rendering.add(destination) }
  }
}

/// It is here to be type-checked, and shows its title.
public struct NavigationLink<Label: View, Destination: View>: View {
  public let body: Label
}

extension NavigationLink where Label == Text {
  public init<S: StringProtocol>(_ title: S, @ViewBuilder destination: () -> Destination) {
    body = Text(title)
  }
}

extension NavigationLink where Label == Text, Destination == Never {
  public init(_ title: some StringProtocol, value: (some Hashable)?) { body = Text(title) }
}

extension View {
  public func navigationTitle(_ title: some StringProtocol) -> some View { self }

  public func navigationDestination<D: Hashable>(
    for data: D.Type, @ViewBuilder destination: @escaping (D) -> some View
  ) -> some View {
    AnyView(self) { $0.destination = { ($0 as? D).map { AnyView(destination($0)) } } }
  }
}
