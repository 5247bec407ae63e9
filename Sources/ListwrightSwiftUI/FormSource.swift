#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightUIKit
import Observation

/// A form and its description, as one run of a body has given them.
@MainActor
struct FormSource {
  /// The latest of those. The form observes it, and so is described again for each body without being started afresh.
  @MainActor @Observable
  final class Latest {
    var source: FormSource?
  }

  let identity: ObjectIdentifier
  let show: (ListScrollView, Latest) -> Void
  private let content: () -> ListContent

  init<Model>(_ form: ListForm<Model>, content: @escaping (ListForm<Model>) -> ListContent) {
    (identity, self.content) = (ObjectIdentifier(form), { content(form) })
    show = { list, latest in
      form.show(in: list) { _ in
        if let source = latest.source { source.content() }
      }
    }
  }
}
#endif
