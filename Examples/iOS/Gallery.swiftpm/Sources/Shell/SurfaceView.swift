import ListwrightSwiftUI
import SwiftUI
import UIKit

/// Puts a surface's list on screen.
struct SurfaceView: View {
  let surface: Surface

  var body: some View {
    switch surface {
    case .proxy(let proxy): ListwrightView(showing: proxy)
    case .controller(let controller): ControllerHolder(controller: controller)
    case .presenter(let presenter): ViewHolder(view: presenter.collectionView)
    }
  }
}

private struct ControllerHolder: UIViewControllerRepresentable {
  let controller: UIViewController

  func makeUIViewController(context: Context) -> UIViewController { controller }
  func updateUIViewController(_ controller: UIViewController, context: Context) {}
}

private struct ViewHolder: UIViewRepresentable {
  let view: UIView

  func makeUIView(context: Context) -> UIView { view }
  func updateUIView(_ view: UIView, context: Context) {}
}
