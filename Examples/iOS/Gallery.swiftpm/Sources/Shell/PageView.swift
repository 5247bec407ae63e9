import SwiftUI

/// One screen's lists, with its detail, its status and its controls in a bar below.
struct PageView: View {
  let opened: Page.Opened

  var body: some View {
    HStack(spacing: 0) {
      if let side = opened.side { SurfaceView(surface: side).frame(width: 130) }
      SurfaceView(surface: opened.main)
    }
    .safeAreaInset(edge: .bottom, spacing: 0) { bar }
    .onDisappear { opened.screen.close() }
  }

  private var bar: some View {
    VStack(spacing: 8) {
      if let detail = opened.screen.detail {
        Text(detail.title).font(.headline).lineLimit(1)
        Text(detail.text).font(.footnote).lineLimit(4)
      }
      Text(opened.screen.status).font(.footnote)
      HStack {
        ForEach(opened.controls.indices, id: \.self) { ControlView(control: opened.controls[$0]) }
      }
    }
    .padding()
    .frame(maxWidth: .infinity)
    .background(.bar)
  }
}
