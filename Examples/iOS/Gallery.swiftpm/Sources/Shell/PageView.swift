import SwiftUI
import UIKit

/// One screen's list, with its status above and its controls below.
struct PageView: View {
  let page: Page
  let route: Page.Route
  @State private var opened: Page.Opened?
  @State private var controls: [ScreenControl] = []

  var body: some View {
    VStack(spacing: 0) {
      if let opened {
        Text(verbatim: opened.screen.status).font(.footnote).foregroundStyle(.secondary).padding(4)
        ListContainer(view: opened.view)
        HStack {
          ForEach(controls.indices, id: \.self) { ControlView(control: controls[$0]) }
        }
        .padding(8)
      }
    }
    .navigationTitle(page.name.capitalized)
    .navigationBarTitleDisplayMode(.inline)
    .onAppear {
      opened = page.open(by: route)
      controls = opened?.screen.controls ?? []
    }
    .onDisappear {
      opened?.screen.close()
      opened = nil
    }
  }
}

private struct ListContainer: UIViewRepresentable {
  let view: UIScrollView

  func makeUIView(context: Context) -> UIScrollView { view }
  func updateUIView(_ view: UIScrollView, context: Context) {}
}

private struct ControlView: View {
  let control: ScreenControl
  @State private var text: String = ""
  @State private var isOn: Bool = false

  var body: some View {
    switch control {
    case .button(let title, let action), .iconButton(let title, _, let action):
      Button(title) { action() }.buttonStyle(.bordered)
    case .toggle(let title, let action):
      Toggle(title, isOn: $isOn).toggleStyle(.button).onChange(of: isOn) { action(isOn) }
    case .search(let prompt, let action):
      field(prompt).autocorrectionDisabled().onChange(of: text) { action(text) }
    case .composer(let prompt, let action):
      field(prompt).onSubmit {
        action(text)
        text = ""
      }
    }
  }

  private func field(_ prompt: String) -> some View {
    TextField(prompt, text: $text).textFieldStyle(.roundedBorder)
  }
}
