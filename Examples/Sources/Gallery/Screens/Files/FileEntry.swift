import Foundation

/// A file or a folder. Its path is bytes, since a name need not be text.
struct FileEntry: Identifiable, Equatable, Sendable {
  enum Kind: Equatable, Sendable {
    case folder
    case file(size: Int)
    /// A link is not followed, so the tree has no cycles.
    case link
    case other
    /// A note that is shown in place of the contents of a folder that is empty or cannot be read.
    case note(String)
  }

  let path: [UInt8]
  let kind: Kind
  /// The path as text. Different paths always give different text.
  let id: String

  init(path: [UInt8], kind: Kind) {
    self.path = path
    self.kind = kind
    id = path.map { $0 < 128 && $0 != 37 ? String(Unicode.Scalar($0)) : String(format: "%%%02X", $0) }
      .joined()
  }

  /// The name on one line. A byte that is not UTF-8 shows as U+FFFD, and a control character as an escape.
  var name: String {
    if case .note(let text) = kind { return text }
    let bytes: ArraySlice<UInt8> = path.split(separator: UInt8(ascii: "/")).last ?? path[...]
    return String(decoding: bytes, as: UTF8.self).unicodeScalars.map { scalar in
      let isHidden: Bool =
        [.control, .lineSeparator, .paragraphSeparator].contains(scalar.properties.generalCategory)
        || scalar.properties.isBidiControl
      return isHidden ? scalar.escaped(asASCII: true) : String(scalar)
    }.joined()
  }

  /// What the folder holds: folders first, and each kind by name.
  func readChildren() -> [FileEntry] {
    guard let folder = opendir(Self.cString(path)) else {
      return [note("Cannot be read: " + String(cString: strerror(errno)))]
    }
    defer { closedir(folder) }
    var entries: [(key: String, entry: FileEntry)] = []
    while let record = readdir(folder) {
      let name: [UInt8] = withUnsafeBytes(of: &record.pointee.d_name) { Array($0.prefix { $0 != 0 }) }
      guard name != Array(".".utf8), name != Array("..".utf8) else { continue }
      let child: [UInt8] = path + [UInt8(ascii: "/")] + name
      let entry = FileEntry(path: child, kind: Self.kind(at: child))
      entries.append(((entry.kind == .folder ? "0" : "1") + entry.name.lowercased(), entry))
    }
    guard !entries.isEmpty else { return [note("Empty")] }
    return entries.sorted { ($0.key, $0.entry.id) < ($1.key, $1.entry.id) }.map(\.entry)
  }

  private func note(_ text: String) -> FileEntry {
    FileEntry(path: path + [UInt8(ascii: "/")], kind: .note(text))
  }

  private static func kind(at path: [UInt8]) -> Kind {
    var status = stat()
    guard lstat(cString(path), &status) == 0 else { return .other }
    switch status.st_mode & S_IFMT {
    case S_IFDIR: return .folder
    case S_IFREG: return .file(size: Int(status.st_size))
    case S_IFLNK: return .link
    default: return .other
    }
  }

  private static func cString(_ path: [UInt8]) -> [CChar] { path.map { CChar(truncatingIfNeeded: $0) } + [0] }
}
