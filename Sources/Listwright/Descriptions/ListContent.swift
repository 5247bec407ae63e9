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

  package init(_ section: SectionDescription) { self.init(.section(section)) }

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

/// Anything that can stand in a list's description. Conform a type to reuse a group of sections.
///
/// ```swift
/// struct MailSections: ListComponent {
///   let mails: [Mail]
///
///   var listContent: ListContent {
///     ListSection("letters", items: mails.filter { !$0.isAdvert })
///     ListSection("adverts", items: mails.filter { $0.isAdvert })
///   }
/// }
/// ```
@MainActor
public protocol ListComponent {
  /// The sections that this stands for.
  @ListBuilder var listContent: ListContent { get }
}
