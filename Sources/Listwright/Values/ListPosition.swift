/// Where a list and its carousels were scrolled to, by id. Store it with any `Codable` coder.
///
/// It holds a digest of each id, and none of an item's text. The digest is made from what `String(describing:)` gives,
/// so an id must give the same text on each launch. A position that one release has stored opens in every later one.
///
/// ```swift
/// let data = try JSONEncoder().encode(list.savedPosition)
/// list.restore(try JSONDecoder().decode(ListPosition.self, from: data))
/// ```
///
/// A digest is not encryption: someone who guesses an id can check the guess.
///
/// ## The stored format
///
/// The format is version 2. Version 1 has each id's text in place of its digest. It still opens, and is written again
/// as version 2.
///
/// | Key | What it holds |
/// |---|---|
/// | `version` | The number 2. |
/// | `edge` | `start` or `end`, if the list rested at its gravity edge. `anchors` is then empty. Otherwise the key is left out. |
/// | `anchors` | A mark for the item being read, and marks for up to seven others that can stand in for it. |
/// | `carousels` | Marks for each carousel that is away from its start. |
/// | `sideways` | How many points the list was scrolled sideways. It is left out if that is 0. |
/// | `reservesRoom` | True if room was reserved after the content. Otherwise it is left out. |
///
/// | Key of a mark | What it holds |
/// |---|---|
/// | `section`, `item` | The digests of the two ids. Each is the 64-bit FNV-1a hash of the id's text in UTF-8, as 16 hexadecimal digits. A mark without `item` is for the start of the section. |
/// | `index` | The index that the item had. |
/// | `distance` | The item's distance in points from the start of the safe area. In a carousel, it is how far the carousel was past the offset that shows the item. |
/// | `indexFromEnd` | The number of items after this one in its section. Only the first anchor of a list with a `startLoader` has it. |
public struct ListPosition: Hashable, Sendable {
  /// An item, and how far it was from the viewport's start or from its carousel's resting place.
  struct Mark: Hashable, Sendable {
    var section: IDDigest
    /// It is nil for a mark on the section's own start.
    var item: IDDigest?
    /// The index that the item had. A restore looks there first, and uses it if every marked item has gone.
    var index: Int
    var distance: Double
    /// How many items followed it in its section. It is saved only by a list that loads pages at its start.
    var indexFromEnd: Int?
  }

  /// The gravity edge, if the list rested there. `anchors` is then empty.
  var edge: ListEdge?
  /// The item being read, and then some others that can stand in for it if it has gone.
  var anchors: [Mark] = []
  var carousels: [Mark] = []
  /// How far the list was scrolled sideways. It is stored only if it is not zero.
  var sideways: Double = 0
  /// Whether there was blank room after the content to keep the first anchor in its place. It is stored only if so.
  var reservesRoom: Bool = false
}

extension ListPosition: Codable {
  /// Why stored data is not a position.
  public enum ReadError: Error, Hashable, CustomStringConvertible {
    /// A later release wrote it, in the given format version.
    case newerFormat(version: Int)
    /// It is incomplete, or holds an impossible value.
    case damaged(reason: String)

    /// What is wrong, as a sentence.
    public var description: String {
      switch self {
      case .newerFormat(let version):
        "The saved list position has format version \(version), and this release reads up to \(ListPosition.version)."
      case .damaged(let reason): "The saved list position is damaged: \(reason)."
      }
    }
  }

  private enum CodingKeys: String, CodingKey {
    case version, edge, anchors, carousels, sideways, reservesRoom
  }

  /// A mark as it is stored. Version 1 has the text of each id, and version 2 its digest in hexadecimal.
  private struct StoredMark: Codable {
    let section: String
    let item: String?
    let index: Int
    let distance: Double
    let indexFromEnd: Int?

    init(_ mark: Mark) {
      (section, item) = (mark.section.hexadecimal, mark.item?.hexadecimal)
      (index, distance, indexFromEnd) = (mark.index, mark.distance, mark.indexFromEnd)
    }

    func mark(inVersion version: Int) throws -> Mark {
      func digest(_ stored: String) throws -> IDDigest {
        guard let digest = version == 1 ? IDDigest(ofText: stored) : IDDigest(hexadecimal: stored) else {
          throw ReadError.damaged(reason: "an id is not a digest")
        }
        return digest
      }
      return try Mark(
        section: digest(section), item: item.map(digest), index: index, distance: distance,
        indexFromEnd: indexFromEnd)
    }
  }

  private static var version: Int { 2 }
  /// No list is this long, and below it the arithmetic on a distance stays exact.
  private static var distanceLimit: Double { 1e15 }

  /// Reads a stored position.
  ///
  /// - Throws: ``ReadError`` if the data is not a position or comes from a later release. Data that the decoder
  ///   cannot parse at all, such as truncated JSON, never gets here, and gives the decoder's own error.
  public init(from decoder: any Decoder) throws {
    do {
      let container: KeyedDecodingContainer<CodingKeys> = try decoder.container(keyedBy: CodingKeys.self)
      let version: Int = try container.decode(Int.self, forKey: .version)
      guard version <= Self.version else { throw ReadError.newerFormat(version: version) }
      guard version > 0 else { throw ReadError.damaged(reason: "its version is \(version)") }
      let name: String? = try container.decodeIfPresent(String.self, forKey: .edge)
      edge = [ListEdge.start, .end].first { Self.name(of: $0) == name }
      anchors = try container.decode([StoredMark].self, forKey: .anchors).map {
        try $0.mark(inVersion: version)
      }
      carousels = try container.decode([StoredMark].self, forKey: .carousels).map {
        try $0.mark(inVersion: version)
      }
      sideways = try container.decodeIfPresent(Double.self, forKey: .sideways) ?? 0
      reservesRoom = try container.decodeIfPresent(Bool.self, forKey: .reservesRoom) ?? false
      guard name == nil || edge != nil else {
        throw ReadError.damaged(reason: "its edge is not start or end")
      }
    } catch let error as DecodingError {
      throw ReadError.damaged(reason: Self.reason(for: error))
    }
    guard (edge == nil) != anchors.isEmpty else {
      throw ReadError.damaged(reason: "it must have an edge or anchors, and not both")
    }
    guard (0...Self.distanceLimit).contains(sideways),
      (anchors + carousels).allSatisfy({
        $0.index >= 0 && $0.indexFromEnd ?? 0 >= 0 && abs($0.distance) <= Self.distanceLimit
      })
    else {
      throw ReadError.damaged(reason: "an index or a distance is out of range")
    }
  }

  /// Writes the position in the latest format, whichever it was read from.
  public func encode(to encoder: any Encoder) throws {
    var container: KeyedEncodingContainer<CodingKeys> = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(Self.version, forKey: .version)
    try container.encodeIfPresent(edge.map(Self.name(of:)), forKey: .edge)
    try container.encode(anchors.map(StoredMark.init), forKey: .anchors)
    try container.encode(carousels.map(StoredMark.init), forKey: .carousels)
    if sideways > 0 { try container.encode(sideways, forKey: .sideways) }
    if reservesRoom { try container.encode(true, forKey: .reservesRoom) }
  }

  private static func name(of edge: ListEdge) -> String {
    edge == .start ? "start" : "end"
  }

  private static func reason(for error: DecodingError) -> String {
    switch error {
    case .keyNotFound(let key, _): "it has no \(key.stringValue)"
    case .typeMismatch(_, let context), .valueNotFound(_, let context), .dataCorrupted(let context):
      context.codingPath.last.map { "its \($0.stringValue) is not valid" } ?? "it is not a position"
    @unknown default: "it is not a position"
    }
  }
}
