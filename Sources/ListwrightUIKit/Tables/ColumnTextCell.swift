#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightTables
import UIKit

/// A column's text in one row. VoiceOver reads the column's title, and then the text.
final class ColumnTextCell: ColumnLabel, ListCell {
  static func make() -> ColumnTextCell {
    let label: UILabel = .make(.body)
    return ColumnTextCell(label, in: label)
  }

  override var naturalWidth: Double {
    let unlimited = CGFloat.greatestFiniteMagnitude
    return Double(label.sizeThatFits(CGSize(width: unlimited, height: unlimited)).width)
  }

  func configure(with content: ColumnText) {
    (label.text, label.numberOfLines) = (content.text, content.wraps ? 0 : 1)
    (alignment, accessibilityValue) = (content.alignment, content.spokenText ?? content.text)
  }
}
#endif
