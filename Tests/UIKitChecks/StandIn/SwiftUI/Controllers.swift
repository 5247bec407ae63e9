@MainActor @preconcurrency
public protocol UIViewControllerRepresentable: View where Body == Never {
  associatedtype UIViewControllerType: UIViewController
  typealias Context = UIViewControllerRepresentableContext<Self>

  func makeUIViewController(context: Context) -> UIViewControllerType
  func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context)
}

public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {}

extension UIViewControllerRepresentable {
  public var body: Never { fatalError("A representable view has no body.") }

  var viewRepresentable: any UIViewRepresentable { ControllerView(representable: self) }
}

private struct ControllerView<Representable: UIViewControllerRepresentable>: UIViewRepresentable {
  let representable: Representable

  func makeUIView(context: Context) -> UIView { representable.makeUIViewController(context: .init()).view }
  func updateUIView(_ uiView: UIView, context: Context) {}
}

/// It renders its view once, and shows the UIKit view in that.
open class UIHostingController<Content: View>: UIViewController {
  public let rootView: Content

  public init(rootView: Content) {
    self.rootView = rootView
    super.init(nibName: nil, bundle: nil)
  }

  public required init?(coder: NSCoder) { nil }

  open override func loadView() {
    var rendering = Rendering()
    rendering.add(rootView)
    view = rendering.representable?.update(nil, in: rendering).view ?? UIView()
  }
}
