/// A list's description, or a part of one. A ``ListBuilder`` makes it.
@MainActor
public struct ListContent: ListComponent {
  enum Entry {
    case section(SectionDescription)
    case controlled(ControllerRecipe)

    var section: SectionDescription? {
      if case .section(let section) = self { section } else { nil }
    }
  }

  /// Most parts are one entry, which is kept here so that it needs no array of its own.
  private let single: Entry?
  private let several: [Entry]

  init(entries: [Entry]) {
    (single, several) = (nil, entries)
  }

  init(_ entry: Entry) {
    (single, several) = (entry, [])
  }

  init(joining parts: [ListContent]) {
    var entries: [Entry] = []
    entries.reserveCapacity(parts.count)
    for part in parts {
      if let entry = part.single { entries.append(entry) } else { entries += part.several }
    }
    self.init(entries: entries)
  }

  var entries: [Entry] {
    if let single { [single] } else { several }
  }

  /// The content itself.
  public var listContent: ListContent { return self }
}
