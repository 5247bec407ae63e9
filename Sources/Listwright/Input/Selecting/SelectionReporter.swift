/// Tells the app of changes to the selection.
@MainActor
final class SelectionReporter: PassPart {
  private let selection: Selection
  private let isProvisional: () -> Bool
  /// The selection as `onChange` last knew it, and its size as `onCountChange` did.
  private var reportedKeys: Set<ItemKey> = []
  private var reportedCount: Int = 0

  var onChange: ((Set<ItemKey>) -> Void)? {
    didSet { if oldValue == nil && onChange != nil { reportedKeys = selection.keys } }
  }

  var onCountChange: ((Int) -> Void)? {
    didSet { if oldValue == nil && onCountChange != nil { reportedCount = selection.count } }
  }

  /// - Parameter isProvisional: Whether the rows on screen may yet go back to where they were, with their selection.
  init(_ selection: Selection, isProvisional: @escaping () -> Bool) {
    self.selection = selection
    self.isProvisional = isProvisional
  }

  /// Notes keys that the app has set itself, and so need not be told of.
  func appDidAssign(_ keys: Set<ItemKey>) {
    reportedKeys = keys
  }

  /// Tells the app of the selection, if it has changed since the app last knew it.
  func didFinishPass(callbacks: CallbackQueue) {
    guard !isProvisional(), selection.takeChange() else { return }
    if onChange != nil, selection.keys != reportedKeys {
      reportedKeys = selection.keys
      callbacks.append { [weak self, reportedKeys] in self?.onChange?(reportedKeys) }
    }
    if onCountChange != nil, selection.count != reportedCount {
      reportedCount = selection.count
      callbacks.append { [weak self, reportedCount] in self?.onCountChange?(reportedCount) }
    }
  }
}
