/// A cell that stands for a row or the header of a table.
@MainActor
protocol HeadlessTableCell: AnyObject {
  var host: HeadlessHost? { get set }
  var strip: ColumnStrip { get }
}

/// The stock cell for a line of a table. Its own cells are counted and measured as the list's are.
final class HeadlessColumnsCell<Line: TableLine>: ListCell, HeadlessTableCell {
  weak var host: HeadlessHost?
  private(set) lazy var strip: ColumnStrip = ColumnStrip(
    host: ColumnHost(
      text: RecordingCell.self, title: RecordingCell.self, disclosure: RecordingCell.self,
      editor: RecordingCell.self
    ) {
      [unowned self] in
      host?.counts.cellsMade += 1
      return HeadlessColumnView(cell: $0, host: host)
    })
  private(set) lazy var pointer: HeaderPointer = HeaderPointer(strip)
  private(set) lazy var keys: HeaderKeys = HeaderKeys(strip)

  static func make() -> HeadlessColumnsCell { HeadlessColumnsCell() }
  func connect(to context: CellContext) { strip.connect(to: context) }
  func configure(with line: Line) { strip.show(line) }
  func update(for state: CellState) { strip.update(for: state) }
  func prepareForReuse() { strip.prepareForReuse() }
}

/// Stands in for the view of one cell in such a line. A test's measuring closures see a stock cell's text as a `String`.
final class HeadlessColumnView: ColumnView {
  let cell: any ListCell
  private(set) var content: Any = ()
  private weak var host: HeadlessHost?

  init(cell: any ListCell, host: HeadlessHost?) { (self.cell, self.host) = (cell, host) }

  /// The text of a stock cell, or else the content of the app's own.
  var shownValue: Any {
    (content as? ColumnText)?.text ?? (content as? ColumnTitle)?.title ?? (content as? ColumnEditor)?.text
      ?? content
  }
  var holdsFocus: Bool { false }
  var naturalWidth: Double { measure(ListSize(width: 0, height: 0), measuresWidth: true).width }

  func height(forWidth width: Double, estimate: Double) -> Double {
    let isOneLine = content is ColumnTitle || (content as? ColumnText)?.wraps == false
    return isOneLine
      ? estimate : measure(ListSize(width: width, height: estimate), measuresWidth: false).height
  }

  func didConfigure(with content: Any) {
    self.content = content
    host?.counts.configured += 1
  }

  func describe(column title: String, index: Int) {}
  func setSelected(_ isSelected: Bool) {}
  func setShowing(_ isShowing: Bool) {}

  private func measure(_ size: ListSize, measuresWidth: Bool) -> ListSize {
    let limit = ListSize(width: .infinity, height: .infinity)
    return host?.measure(
      shownValue,
      SizeProposal(size: size, measuresWidth: measuresWidth, measuresHeight: !measuresWidth, limit: limit))
      ?? size
  }
}
