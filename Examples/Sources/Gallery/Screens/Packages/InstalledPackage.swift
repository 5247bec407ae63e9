import Foundation

/// A package of the machine, or on one without dpkg a Unicode character in the same columns.
struct InstalledPackage: Identifiable, Equatable, Sendable {
  let id: String
  let name: String
  let version: String
  let section: String
  /// In bytes. Some packages do not say.
  let size: Int?
  let priority: PackagePriority
  let maintainer: String
  let summary: String
  let details: String

  func matches(_ query: String) -> Bool {
    query.isEmpty || [name, summary].contains { $0.range(of: query, options: .caseInsensitive) != nil }
  }

  /// Reads the file that `GALLERY_PACKAGES` names, or else dpkg's own.
  static func readAll() -> [InstalledPackage] {
    let path = ProcessInfo.processInfo.environment["GALLERY_PACKAGES"] ?? "/var/lib/dpkg/status"
    let text = FileManager.default.contents(atPath: path).map { String(decoding: $0, as: UTF8.self) } ?? ""
    let packages = text.components(separatedBy: "\n\n").compactMap(InstalledPackage.init(paragraph:))
    return packages.isEmpty
      ? (0x21...0x2FFF).compactMap(Unicode.Scalar.init).compactMap(InstalledPackage.init) : packages
  }
}

extension InstalledPackage {
  /// Reads one paragraph of dpkg's status file, in which a line that starts with a blank continues the field above.
  fileprivate init?(paragraph: String) {
    var (fields, last) = ([String: String](), "")
    for line in paragraph.split(separator: "\n") {
      if line.first == " " {
        fields[last, default: ""] +=
          line == " ." ? "\n\n" : fields[last]?.contains("\n") == true ? line : "\n" + line
      } else if let colon = line.firstIndex(of: ":") {
        last = String(line[..<colon])
        fields[last] = line[colon...].dropFirst().trimmingCharacters(in: .whitespaces)
      }
    }
    guard let name = fields["Package"], fields["Status"]?.hasSuffix(" installed") == true else { return nil }
    let description = fields["Description"] ?? ""
    let summary = String(description.prefix { $0 != "\n" })
    self.init(
      id: "\(name):\(fields["Architecture"] ?? "")", name: name, version: fields["Version"] ?? "",
      section: fields["Section"] ?? "",
      size: fields["Installed-Size"].flatMap { Int32($0) }.map { Int($0) * 1024 },
      priority: PackagePriority.allCases.first { "\($0)" == fields["Priority"] } ?? .optional,
      maintainer: fields["Maintainer"]?.components(separatedBy: " <").first ?? "", summary: summary,
      details: description.dropFirst(summary.count).replacingOccurrences(of: "\n ", with: "\n")
        .trimmingCharacters(in: .whitespacesAndNewlines))
  }

  fileprivate init?(_ scalar: Unicode.Scalar) {
    guard let name = scalar.properties.name?.lowercased() else { return nil }
    let code = String(format: "U+%04X", scalar.value)
    self.init(
      id: code, name: name, version: scalar.properties.age.map { "\($0.major).\($0.minor)" } ?? "",
      section: "\(scalar.properties.generalCategory)", size: String(scalar).utf8.count,
      priority: scalar.isASCII ? .required : .optional, maintainer: "Unicode", summary: "\(code)  \(scalar)",
      details: String(scalar))
  }
}

enum PackagePriority: Comparable, CaseIterable, Sendable {
  case required, important, standard, optional
}
