// The controls and modifiers of the examples. Only a button's action is kept; the rest are here to be type-checked.

public struct Button: View {
  private let title: String
  private let action: @MainActor () -> Void

  public init(_ title: some StringProtocol, action: @escaping @MainActor () -> Void) {
    (self.title, self.action) = (String(title), action)
  }

  public var body: some View { AnyView(EmptyView()) { $0.buttons[title] = action } }
}

public struct EditButton: View {
  public init() {}

  public var body: some View { EmptyView() }
}

public struct Toggle: View {
  public let body: Text

  public init(_ title: some StringProtocol, isOn: Binding<Bool>) { body = Text(title) }
}

public struct TextField: View {
  public init(_ title: some StringProtocol, text: Binding<String>) {}

  public var body: some View { EmptyView() }
}

// SwiftUI has a protocol or a struct for each of these, with these names as static members.
public enum Font { case headline, footnote }
public enum Material { case bar }
public enum ToggleStyle { case button }
public enum TextFieldStyle { case roundedBorder }
public enum VerticalEdge { case top, bottom }

extension View {
  public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }
  public func background(_ style: Material) -> some View { self }
  public func font(_ font: Font?) -> some View { self }
  public func frame(width: CGFloat?) -> some View { self }
  public func frame(maxWidth: CGFloat?) -> some View { self }
  public func lineLimit(_ number: Int?) -> some View { self }
  public func onChange(of value: some Equatable, _ action: @escaping () -> Void) -> some View { self }
  public func onDisappear(perform action: (() -> Void)? = nil) -> some View { self }
  public func onSubmit(_ action: @escaping () -> Void) -> some View { self }
  public func padding() -> some View { self }
  public func textFieldStyle(_ style: TextFieldStyle) -> some View { self }
  public func toggleStyle(_ style: ToggleStyle) -> some View { self }

  public func toolbar(@ViewBuilder content: () -> some View) -> some View {
    let items = content()
    return AnyView(self) { $0.add(items) }
  }

  public func safeAreaInset(
    edge: VerticalEdge, spacing: CGFloat? = nil, @ViewBuilder content: () -> some View
  )
    -> some View
  {
    toolbar(content: content)
  }
}
