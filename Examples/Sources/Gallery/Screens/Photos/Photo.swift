import Foundation

/// A picture in a file.
struct Photo: Identifiable, Equatable, Sendable {
  let name: String
  let path: String

  var id: String { name }
  var initial: String { name.first.flatMap { $0.isLetter ? $0.uppercased() : nil } ?? "#" }

  /// The machine's own icons, by name. Of several files for one icon it takes the largest. It reads the disk.
  static func findIcons() -> [Photo] {
    let folder = "/usr/share/icons"
    var largest: [String: (photo: Photo, size: Int)] = [:]
    for file in (try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? []
    where file.hasSuffix(".png") || file.hasSuffix(".svg") {
      // A file's path is such as Adwaita/48x48/places/folder.png.
      let parts = file.split(separator: "/")
      let name = String(parts[parts.count - 1].prefix { $0 != "." })
      let size = parts.dropFirst().first.flatMap { Int($0.prefix(while: \.isNumber)) } ?? 0
      if size > largest[name]?.size ?? -1 {
        largest[name] = (Photo(name: name, path: "\(folder)/\(file)"), size)
      }
    }
    return largest.values.map(\.photo).sorted { $0.name < $1.name }
  }
}
