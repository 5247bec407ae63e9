extension ItemSection {
  /// Makes an item the anchor of the update that brings this description, if it shows when that comes.
  ///
  /// ```swift
  /// ListSection("feed", items: posts).holding(firstOlderPost?.id)
  /// ```
  ///
  /// It outranks the gravity edge and the row being read. With nil, or if the item does not show, the usual rule chooses.
  public func holding(_ id: AnyHashable?) -> Self {
    id == nil && !erased.handlers.hasExtras ? self : changing { $0.handlers.extras.heldID = id }
  }

  /// Says which id an item had before its present one, as when a server replaces the id that a message was sent with.
  ///
  /// ```swift
  /// ListSection("chat", items: messages).formerID(\.localID)
  /// ```
  ///
  /// An item that comes in the update in which its former id goes is the same row, and keeps its view, its size, its
  /// selection and its place on screen. It may come to another section. An id that several items claim passes to none.
  public func formerID(_ id: @escaping (Item) -> (some Hashable)?) -> Self {
    func erasedID(of item: Item) -> AnyHashable? { id(item).map { AnyHashable($0) } }
    return changing { $0.handlers.extras.formerID = Self.erasing(erasedID) }
  }

  /// Lets Find search the section, and gives the text of each item. That must depend on the item alone.
  ///
  /// ```swift
  /// ListSection("log", items: lines).findable { line in line.text }
  /// ```
  ///
  /// It runs on the main actor, for about 3 ms in each frame. Among values in an array or a `ListArray`, an update
  /// reads only the items that are new, edited or in view. For instances of a class, or in any other collection, it
  /// reads the new items first and the others over the next frames.
  public func findable(_ text: @escaping (Item) -> String) -> Self {
    changing {
      $0.handlers.extras.findable = SectionExtras.Findable(text: Self.erasing(text)) {
        store, range, matcher in
        var found: [Int] = []
        let items = store.items(in: [range], as: Item.self)
        for offset in items.indices where matcher.matches(text(items[offset])) {
          found.append(range.lowerBound + offset)
        }
        return found
      }
    }
  }

  /// Sets what to call with the items that have left the clear area over one edge, in list order.
  ///
  /// ```swift
  /// ListSection("feed", items: posts).onScrollPast(.start) { posts in markRead(posts) }
  /// ```
  ///
  /// The items that a jump passes over are among them. Those that an update adds or moves beyond the edge are not, nor are
  /// those that a restored position skips, nor rows that are not loaded. An item that comes back can be reported again.
  public func onScrollPast(_ edge: ListEdge, _ action: @escaping ([Item]) -> Void) -> Self {
    changing {
      $0.handlers.extras.onScrollPast[edge] = { batch in
        let items = batch.items(Item.self)
        if !items.isEmpty { action(items) }
      }
    }
  }
}
