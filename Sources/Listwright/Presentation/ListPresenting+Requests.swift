// Every request lands exactly, even on rows that have never been measured. Its target is looked for in the latest
// description, so it may follow `show` at once.
extension ListPresenting {
  /// Scrolls to an item, in its carousel too.
  ///
  /// ```swift
  /// list.scroll(to: question.id, in: "chat", at: .start, reservingRoom: true)
  /// ```
  ///
  /// An animated request follows its item through updates. A negative margin goes that far into the item. If an end
  /// keeps the item from its place while the loader at that end has more to load, the request stands through the pages,
  /// until it lands, the loader finishes, or someone scrolls or presses. Its completion does not wait for that.
  ///
  /// Reserved room counts in `contentLength`, and not for `isAtEnd`, page loaders or a request for the end.
  ///
  /// | When | What happens to the room |
  /// |---|---|
  /// | The content after the row grows. | It shrinks by as much, and is gone once the content fills the screen. |
  /// | The user scrolls back, or another request moves the list. | It shrinks by as much, and cannot be scrolled into again. |
  /// | The content is shorter than the screen. | It takes the place of the blank before the content, so the list does not scroll back beyond its first row. |
  /// | The position is saved and restored. | It comes back, as long as the row then needs it to be. |
  /// | The row is removed. | It goes, and the other rows move down with that update's animation. |
  ///
  /// - Parameters:
  ///   - id: The item's id. If there is no such item, the list stays put and gives a diagnostic.
  ///   - section: Its section's id.
  ///   - alignment: Where in the clear area the item goes.
  ///   - margin: The room to leave between the item and the edge that it is aligned with.
  ///   - reservingRoom: Whether to add as much blank room after the content as the item needs to get there. It then
  ///     stays there, whatever the gravity, until the list is scrolled.
  ///   - animated: Whether the list moves gradually.
  ///   - completion: Called once, with false if the item is missing, or if the user or another request came first.
  /// - Complexity: O(*n*) in the section's items, to find the id.
  public func scroll(
    to id: some Hashable, in section: some Hashable, at alignment: ScrollAlignment = .nearest,
    margin: Double = 0,
    reservingRoom: Bool = false, animated: Bool = false, completion: ((_ landed: Bool) -> Void)? = nil
  ) {
    request(
      .key(ItemKey(id, in: section)), alignment, margin: margin, reservesRoom: reservingRoom,
      animated: animated, completion)
  }

  /// Scrolls to the item that a key names. The other arguments mean what they do for an id.
  public func scroll(
    to key: ItemKey, at alignment: ScrollAlignment = .nearest, margin: Double = 0,
    reservingRoom: Bool = false,
    animated: Bool = false, completion: ((_ landed: Bool) -> Void)? = nil
  ) {
    request(.key(key), alignment, margin: margin, reservesRoom: reservingRoom, animated: animated, completion)
  }

  /// Scrolls to the item at a position in a section, counted from zero, whether or not it is loaded.
  ///
  /// ```swift
  /// list.scroll(toIndex: 900_000, in: "all", at: .start)
  /// ```
  ///
  /// If the index is out of range, the list stays put and gives a diagnostic.
  ///
  /// - Complexity: O(*s*) in the sections. It searches no ids.
  public func scroll(
    toIndex index: Int, in section: some Hashable, at alignment: ScrollAlignment = .nearest,
    margin: Double = 0,
    animated: Bool = false, completion: ((_ landed: Bool) -> Void)? = nil
  ) {
    request(.index(index, section: section), alignment, margin: margin, animated: animated, completion)
  }

  /// Scrolls to a section's header, or to its start if it has none. The section may be empty.
  public func scroll(
    toSection section: some Hashable, at alignment: ScrollAlignment = .start, margin: Double = 0,
    animated: Bool = false, completion: ((_ landed: Bool) -> Void)? = nil
  ) {
    request(.section(section), alignment, margin: margin, animated: animated, completion)
  }

  /// Scrolls until `offset` is the given one, or as near to it as the content allows.
  public func scroll(
    toOffset offset: Double, animated: Bool = false, completion: ((_ landed: Bool) -> Void)? = nil
  ) {
    request(.offset(offset), animated: animated, completion)
  }

  /// Scrolls to the very start or end, and says whether the list got there.
  public func scroll(
    toEdge edge: ListEdge, animated: Bool = false, completion: ((_ landed: Bool) -> Void)? = nil
  ) {
    request(.edge(edge), animated: animated, completion)
  }

  private func request(
    _ target: ScrollCall.Target, _ alignment: ScrollAlignment = .start, margin: Double = 0,
    reservesRoom: Bool = false, animated: Bool, _ completion: ((Bool) -> Void)?
  ) {
    let isUsable = abs(margin) <= LayoutLimit.length
    if !isUsable {
      report(
        ListDiagnostic(
          cause: "A request's margin is \(margin), so 0 is used.",
          fix: "Keep it within 1,000,000 points of 0."))
    }
    presentation.onScrollCall(
      ScrollCall(
        target: target, aligning: Aligning(alignment: alignment, margin: isUsable ? margin : 0),
        reservesRoom: reservesRoom, isAnimated: animated, completion: completion))
  }
}

/// A scroll as the app has asked for it, before its target has been looked for.
package struct ScrollCall {
  package enum Target {
    case key(ItemKey)
    case index(Int, section: AnyHashable)
    case section(AnyHashable)
    case offset(Double)
    case edge(ListEdge)
  }

  package let target: Target
  package let aligning: Aligning
  package let reservesRoom: Bool
  package let isAnimated: Bool
  package let completion: ((_ landed: Bool) -> Void)?
}
