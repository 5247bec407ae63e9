import Listwright

/// The content of every row and header in the contract.
package struct Block: Identifiable, Equatable {
  package var id: String
  package var text: String
  /// The height that the block measures.
  package var height: Double
  /// If set, the height is this over the width instead, as with wrapping text.
  package var area: Double?
  fileprivate let growth = Growth()

  package init(_ id: String, text: String? = nil, height: Double = 50, area: Double? = nil) {
    self.id = id
    self.text = text ?? id
    self.height = height
    self.area = area
  }

  /// What the platform's view must measure.
  package func height(forWidth width: Double) -> Double {
    growth.points + (area.map { ($0 / max(width, 1)).rounded(.up) } ?? height)
  }

  package static func numbered(_ numbers: some Sequence<Int>, height: Double = 50) -> [Block] {
    numbers.map { Block("\($0)", height: height) }
  }
}

/// Height that a block gains with no change of content, as when an image arrives.
private final class Growth: Equatable {
  var points: Double = 0

  static func == (_: Growth, _: Growth) -> Bool { true }
}

/// What a cell has been told.
@MainActor
package final class BlockRecord {
  package fileprivate(set) var block: Block?
  package fileprivate(set) var state: CellState?
  package fileprivate(set) var timesConfigured = 0
  fileprivate var context: CellContext?

  package init() {}
}

/// A platform's view for a block.
package protocol BlockCell: ListCell where Content == Block {
  var record: BlockRecord { get }

  /// Drops any size that the platform has cached, and shows the record's text.
  func recordDidChange()
}

extension BlockCell {
  package func connect(to context: CellContext) { record.context = context }

  package func update(for state: CellState) { record.state = state }

  package func configure(with block: Block) {
    record.block = block
    record.timesConfigured += 1
    recordDidChange()
  }

  /// Starts work that lasts until it is cancelled, and then calls `onCancel`.
  func startEndlessWork(
    onCancel: @escaping @MainActor () -> Void, then finish: @escaping @MainActor () -> Void
  ) {
    record.context?.run(
      {
        try? await Task.sleep(for: .seconds(3_600))
        onCancel()
      }, then: { finish() })
  }

  func grow(by points: Double) {
    record.block?.growth.points += points
    recordDidChange()
    record.context?.invalidateSize(animated: false)
  }
}
