import ListwrightGTK

extension Page {
  static let log: Page = Page(
    name: "log", icon: "utilities-terminal-symbolic",
    style: """
      .log-line { padding: 0 20px; min-height: 24px; font-family: monospace; font-size: 13px; }
      .log-line.warning { color: @warning_color; }
      .log-line.error { color: @error_color; }
      """
  ) { list in
    list.register(LogLineCell.self)
    return LogScreen(list: list)
  }
}

final class LogLineCell: LabelWidget, ListCell {
  static func make() -> LogLineCell { LogLineCell().styled("log-line") }

  func configure(with line: LogLine) {
    text = "\(line.id)  \(line.level.rawValue): \(line.message)"
    styled("warning", line.level == .warning)
    styled("error", line.level == .error)
  }
}
