/// A section's id. The links of its rows share this object, since a copy of the id for each of them would be slow.
final class SectionName {
  private let template: ItemKey

  init(_ id: AnyHashable) { template = ItemKey(id, in: id) }

  func key(of row: AnyHashable) -> ItemKey {
    // `ItemKey.init` would wrap both ids again, at the cost of two dynamic casts.
    var key: ItemKey = template
    key.id = row
    return key
  }
}
