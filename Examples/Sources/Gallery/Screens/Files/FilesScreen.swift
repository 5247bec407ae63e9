import Foundation
import Listwright
import Observation

/// A real folder, read as it expands and never changed. It opens where it was left.
@MainActor @Observable
final class FilesScreen: Screen {
  private let list: any HostedList
  private let root: FileEntry
  private let outline: Outline<FileEntry>
  private let saved: SavedFile<FilesBookmark> = SavedFile("files")
  private var selectionCount: Int = 0
  private var opened: FileEntry?

  init(list: some HostedList, folder: String = FilesScreen.defaultFolder) {
    self.list = list
    root = FileEntry(path: Array(folder.utf8), kind: .folder)
    outline = Outline(root.readChildren(), children: { $0.readChildren() }, isBranch: { $0.kind == .folder })
    list.selectionMode = .multiple
    list.onSelectionCountChange = { [weak self] in self?.selectionCount = $0 }
    list.observe { [weak self, outline] in
      ListSection("files", items: outline.rows)
        .layout(.list(height: .fixed(34)))
        .onActivate { row in if row.isBranch { outline.toggle(row.id) } else { self?.opened = row.node } }
        .selectable { if case .note = $0.node.kind { false } else { true } }
        .typeToSelect(\.node.name)
        .onKey(outline.handleKey)
    }
    restore()
  }

  var controls: [ScreenControl] { [.button("Collapse all") { self.outline.expanded = [] }] }

  var status: String {
    let parts = [
      "\(outline.rows.count.formatted()) rows of \(root.name)",
      selectionCount > 1 ? "\(selectionCount.formatted()) selected" : nil,
      opened.map { "activated \($0.name)" },
    ]
    return saved.problem ?? parts.compactMap(\.self).joined(separator: ", ")
  }

  func close() {
    saved.write(FilesBookmark(folder: root.id, expanded: outline.expanded, position: list.savedPosition))
  }

  private func restore() {
    guard let bookmark = saved.read(), bookmark.folder == root.id else {
      if saved.problem == nil { outline.expanded = ["\(root.id)/Sources", "\(root.id)/Sources/Listwright"] }
      return
    }
    outline.expanded = bookmark.expanded
    list.restore(bookmark.position)
  }

  /// The folder that `GALLERY_FOLDER` names, or else the checkout that the app was built in.
  private static var defaultFolder: String {
    if let named = ProcessInfo.processInfo.environment["GALLERY_FOLDER"], !named.isEmpty { return named }
    var checkout: URL = URL(fileURLWithPath: #filePath).resolvingSymlinksInPath()
    for _ in 0..<6 { checkout.deleteLastPathComponent() }
    return FileManager.default.fileExists(atPath: checkout.path) ? checkout.path : Bundle.main.bundlePath
  }
}
