import CListwrightGTK
import Foundation
import ListwrightGTK

extension Page {
  static let files: Page = Page(
    name: "files", icon: "folder-symbolic",
    style: """
      .file { padding: 0 20px; }
      .file > .folder { color: #3584e4; }
      .file.note { font-style: italic; opacity: 0.8; }
      """
        + Theme.mirrored(".file") { "padding-\($0.start): 14px;" }
        + FileCell.indentStyle
  ) { list in
    list.register(FileCell.self)
    return FilesScreen(list: list)
  }
}

final class FileCell: BoxWidget, ListCell {
  /// Past this depth the indent would leave no room for the name.
  private static let deepestIndent: Int = 20

  /// The indents are CSS, so that they shrink in a narrow page without the cells being configured again.
  static let indentStyle: String = (1...deepestIndent).map { depth in
    Theme.mirrored(".file > .depth-\(depth)") { "margin-\($0.start): \(depth * 22)px;" }
      + Theme.mirrored(".narrow .file > .depth-\(depth)") { "margin-\($0.start): \(min(depth, 12) * 12)px;" }
  }.joined()

  private var depth: Int = 0
  private let arrow: IconWidget = IconWidget()
  private let icon: IconWidget = IconWidget()
  private let name: LabelWidget = LabelWidget()
  private let size: LabelWidget = LabelWidget().styled("dim-label").styled("caption")

  static func make() -> FileCell { FileCell() }

  init() {
    super.init(.horizontal, spacing: 8, [arrow, icon, name.expanded(), size])
    styled("file")
    gtk_label_set_ellipsize(name.opaque, PANGO_ELLIPSIZE_MIDDLE)
    gtk_label_set_ellipsize(size.opaque, PANGO_ELLIPSIZE_NONE)
  }

  func configure(with row: OutlineRow<FileEntry>) {
    arrow.styled("depth-\(depth)", false)
    depth = min(row.depth, Self.deepestIndent)
    arrow.styled("depth-\(depth)")
    arrow.name = row.isExpanded ? "pan-down-symbolic" : row.isBranch ? "pan-end-symbolic" : nil
    name.text = row.node.name
    size.text = nil
    icon.styled("folder", row.isBranch)
    styled("note", false)
    switch row.node.kind {
    case .folder: icon.name = "folder-symbolic"
    case .file(let bytes):
      icon.name = "text-x-generic-symbolic"
      size.text = ByteCountFormatter.string(fromByteCount: Int64(bytes), countStyle: .file)
    case .link: icon.name = "insert-link-symbolic"
    case .other: icon.name = "application-x-executable-symbolic"
    case .note:
      icon.name = "dialog-information-symbolic"
      styled("note")
    }
    // A screen reader stops at the list's row, which is the cell's parent.
    if row.isBranch {
      listwright_describe_state(
        gtk_widget_get_parent(widget), GTK_ACCESSIBLE_STATE_EXPANDED, row.isExpanded ? 1 : 0)
    } else {
      gtk_accessible_reset_state(OpaquePointer(gtk_widget_get_parent(widget)), GTK_ACCESSIBLE_STATE_EXPANDED)
    }
  }
}
