#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightUIKit

/// What one of a view's modifiers sets on its list.
@MainActor
struct ListSetting {
  /// Whether it is set only when it first appears, since setting it costs an update and it cannot be compared.
  var isSetOnce: Bool = false
  /// Sets it, and returns the way to undo that.
  let apply: (ListScrollView) -> () -> Void
}

/// The settings that a list has been given, each of which is undone when its modifier goes.
@MainActor
struct AppliedSettings {
  private var undo: [AnyHashable: () -> Void] = [:]

  mutating func replace(with settings: [AnyHashable: ListSetting], in list: ListScrollView) {
    for key in undo.keys where settings[key] == nil { undo.removeValue(forKey: key)?() }
    for (key, setting) in settings where !setting.isSetOnce || undo[key] == nil {
      let restore = setting.apply(list)
      undo[key] = undo[key] ?? restore
    }
  }
}

extension ListwrightView {
  func setting<Value>(
    _ path: ReferenceWritableKeyPath<ListScrollView, Value>, to value: Value, once: Bool = false
  )
    -> ListwrightView
  {
    var view = self
    view.settings[path] = ListSetting(isSetOnce: once) { list in
      let earlier = list[keyPath: path]
      list[keyPath: path] = value
      return { list[keyPath: path] = earlier }
    }
    return view
  }
}
#endif
