extension ItemSection {
  /// Sets what to call when an item comes into the viewport.
  ///
  /// Like the other events, it is called after the frame is laid out, with the latest item that has the id. When the
  /// list leaves the screen, everything in it disappears.
  public func onAppear(_ action: @escaping (Item) -> Void) -> Self {
    changing { $0.handlers.visibility.enter = Self.erasing(action) }
  }

  /// Sets what to call when an item leaves the viewport or the list. It alternates with `onAppear` for each id.
  public func onDisappear(_ action: @escaping (Item) -> Void) -> Self {
    changing { $0.handlers.visibility.exit = Self.erasing(action) }
  }

  /// Sets what to call when some part of the section comes into the viewport.
  public func onSectionAppear(_ action: @escaping () -> Void) -> Self {
    changing { $0.handlers.onSectionAppear = action }
  }

  /// Sets what to call when the last part of the section leaves the viewport.
  public func onSectionDisappear(_ action: @escaping () -> Void) -> Self {
    changing { $0.handlers.onSectionDisappear = action }
  }

  /// Sets what to call as an item enters and exits the working range, which is the viewport and what lies
  /// ahead of it in the direction of scrolling. Start and cancel prefetching here.
  ///
  /// The list makes no cells for the range. It changes direction only after 50 points the other way, so a finger that
  /// slips as it lifts cancels nothing.
  public func onWorkingRange(enter: @escaping (Item) -> Void, exit: @escaping (Item) -> Void = { _ in })
    -> Self
  {
    changing {
      $0.handlers.workingRange = SectionHandlers.Presence(
        enter: Self.erasing(enter), exit: Self.erasing(exit))
    }
  }

  /// Sets what to call, once for each id, when an item has been seen.
  ///
  /// ```swift
  /// ListSection("feed", items: posts).onImpression(fraction: 0.5, seconds: 1) { post in log(post) }
  /// ```
  ///
  /// Only the clear area counts, and only while the list is on screen. `resetImpressions` lets ids count again.
  ///
  /// The list draws no frames while it waits. It remembers which ids have counted until their section goes.
  ///
  /// - Parameters:
  ///   - fraction: How much of the item must show, from 0 to 1. An item that is longer than the clear area counts as
  ///     that long.
  ///   - seconds: For how long it must do so without a break, from 0 to a day.
  ///   - action: Called with the item.
  public func onImpression(fraction: Double = 0.5, seconds: Double = 1, _ action: @escaping (Item) -> Void)
    -> Self
  {
    changing {
      $0.handlers.extras.impression = SectionExtras.Impression(
        fraction: $0.handlers.extras.checked(fraction, in: 0...1, name: "An impression's fraction"),
        seconds: $0.handlers.extras.checked(seconds, in: 0...86_400, name: "An impression's time"),
        action: Self.erasing(action))
    }
  }

  /// Sets what to call with the item that shows the most of itself, at first and whenever that changes.
  ///
  /// Of items that show equally, it is the one nearest the middle, or at an end of the list the one nearest that end. It is
  /// nil while none is in the clear area, or the list is off screen.
  public func onMostVisible(_ action: @escaping (Item?) -> Void) -> Self {
    changing { $0.handlers.extras.onMostVisible = { action($0.flatMap { Self.typed($0) }) } }
  }

  /// Sets what to call with the item of the current page, when the section comes into view and whenever that changes.
  ///
  /// In a carousel it is the item whose stop is nearest. In any other layout it is the most visible item.
  public func onPageChange(_ action: @escaping (Item) -> Void) -> Self {
    changing { $0.handlers.extras.onPageChange = { $0.flatMap { Self.typed($0) }.map(action) } }
  }

  /// Sets what to call with a carousel's position, in items, in each frame in which that changes.
  ///
  /// It is 1.25 when the carousel is a quarter of the way from its second item to its third.
  public func onPageProgress(_ action: @escaping (Double) -> Void) -> Self {
    changing { $0.handlers.extras.onPageProgress = action }
  }
}
