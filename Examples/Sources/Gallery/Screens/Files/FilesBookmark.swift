import Listwright

/// Where the files screen was left.
struct FilesBookmark: Codable {
  let folder: String
  let expanded: Set<String>
  let position: ListPosition
}
