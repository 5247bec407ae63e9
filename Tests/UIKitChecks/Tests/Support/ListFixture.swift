import ListwrightUIKit
import Testing
import UIKit

/// A list on screen.
@MainActor
final class ListFixture {
  let stage = Stage()
  let view = ListScrollView(frame: .zero)
  private(set) var diagnostics: [ListDiagnostic] = []

  init() {
    view.onDiagnostic = { [weak self] in self?.diagnostics.append($0) }
    stage.show(view)
  }

  func show(animated: Bool = false, @ListBuilder _ content: () -> ListContent) async {
    let content = content()
    await stage.finish { view.show(animated: animated, { content }, completion: $0) }
  }

  func settle(_ location: SourceLocation = #_sourceLocation) async { await stage.settle(location) }

  func show(_ ids: some Sequence<Int>) async {
    await show { ListSection("s", items: notes(ids), cell: NoteView.self) }
  }
}
