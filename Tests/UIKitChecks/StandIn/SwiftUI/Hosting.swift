import Observation

@MainActor @preconcurrency
public protocol UIViewRepresentable: View where Body == Never {
  associatedtype UIViewType: UIView
  associatedtype Coordinator = Void
  typealias Context = UIViewRepresentableContext<Self>

  func makeUIView(context: Context) -> UIViewType
  func updateUIView(_ uiView: UIViewType, context: Context)
  func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize?
  static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator)
}

extension UIViewRepresentable {
  public var body: Never { fatalError("A representable view has no body.") }

  public static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator) {}

  public func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize? {
    nil
  }

  func size(of view: UIView, for proposal: ProposedViewSize, in rendering: Rendering) -> CGSize? {
    let context = Context(environment: rendering.environment, transaction: rendering.transaction)
    return (view as? UIViewType).flatMap { sizeThatFits(proposal, uiView: $0, context: context) }
  }

  /// Updates the UIKit view, after making it if there is none, and returns it with the way to take it down.
  func update(_ existing: UIView?, in rendering: Rendering) -> (view: UIView, dismantle: () -> Void) {
    let context = Context(environment: rendering.environment, transaction: rendering.transaction)
    let view = existing as? UIViewType ?? makeUIView(context: context)
    updateUIView(view, context: context)
    return (view, { (() as? Coordinator).map { Self.dismantleUIView(view, coordinator: $0) } })
  }
}

@MainActor @preconcurrency
public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
  public let environment: EnvironmentValues
  public let transaction: Transaction
}

public struct UIHostingConfiguration<Content: View, Background: View>: UIContentConfiguration {
  let content: Content

  public init(@ViewBuilder content: () -> Content) where Background == EmptyView { self.content = content() }

  public func margins(_ edges: Edge.Set = .all, _ length: CGFloat) -> UIHostingConfiguration { self }
  public func minSize(width: CGFloat? = nil, height: CGFloat? = nil) -> UIHostingConfiguration { self }
  public func updated(for state: any UIConfigurationState) -> UIHostingConfiguration { self }

  @MainActor public func makeContentView() -> any UIView & UIContentView {
    let view = HostingContentView(self)
    view.render(AnyView(content))
    return view
  }
}

/// It is 20 points tall for each line of its text, and has the padding that it was given in points.
final class HostingContentView: UIView, UIContentView {
  /// How many times any such view has been asked for its size.
  static var measurements = 0

  var configuration: any UIContentConfiguration
  var rendering = Rendering()

  init(_ configuration: any UIContentConfiguration) {
    self.configuration = configuration
    super.init(frame: .zero)
  }

  required init?(coder: NSCoder) { nil }

  override var intrinsicContentSize: CGSize {
    Self.measurements += 1
    let lines = rendering.text?.split(separator: "\n") ?? []
    return CGSize(
      width: max(100, 8 * (lines.map(\.count).max() ?? 0)),
      height: 20 * lines.count + Int(rendering.padding.top + rendering.padding.bottom))
  }

  /// Runs the bodies, and runs them again when an observable value that they have read changes.
  func render(_ content: AnyView) {
    rendering = Rendering()
    withObservationTracking {
      rendering.add(content)
    } onChange: { [weak self] in
      Task { @MainActor in
        self?.render(content)
        self?.changeText(to: self?.rendering.text ?? "")
      }
    }
  }

  /// Does what a change of the view's own state does. A view that is held to its cell's size does not grow.
  func changeText(to text: String) {
    rendering.text = text
    invalidateIntrinsicContentSize()
    if rendering.keepsOwnHeight { rendering.onResize?(intrinsicContentSize) }
  }
}
