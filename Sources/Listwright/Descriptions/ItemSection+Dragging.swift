import Foundation

extension ItemSection {
  /// Lets the user drag items within this section, and to others that have `onMove` and the same item type.
  ///
  /// The list or a carousel scrolls when the drag nears its edge. Escape cancels the drag, and so does an update that
  /// removes the lifted item. A dropped row waits a quarter of a second for your move. A section that has the item's id
  /// already refuses it.
  ///
  /// - Parameters:
  ///   - carriesSelection: Whether a selected item takes along the other selected items of its section. They are the
  ///     move's `items`, and `apply` moves them all. Pass false if your model can move only one item at a time.
  ///   - isAllowed: Vetoes a place. Both sections are asked. To keep an item from being lifted, refuse the
  ///     place where it is.
  ///   - perform: Called on the section that the item came from, when it is dropped somewhere new. Change the
  ///     model and show it; otherwise the item goes back.
  public func onMove(
    carriesSelection: Bool = true, allowing isAllowed: @escaping (ItemMove) -> Bool = { _ in true },
    perform: @escaping (ItemMove) -> Void
  ) -> Self {
    changing {
      $0.handlers.allowsMove = isAllowed
      $0.handlers.onMove = perform
      $0.handlers.interactions.movesSelection = carriesSelection
    }
  }

  /// Lets the user drag items onto rows, to other lists and to other apps, through the platform's drag system.
  ///
  /// A selected item takes along the other selected items of its type. The drop gets them as they are by then,
  /// without any that have been removed. The list removes nothing: whoever takes the drop changes the model.
  ///
  /// In a section that also has `onMove`, a drop between its own rows is a move. On iOS, a drag of more than 500 items
  /// is offered only to your own app, with a diagnostic.
  ///
  /// - Parameters:
  ///   - text: What an item is to an app that takes text. It is called only when one asks.
  ///   - file: What an item is to an app that takes files. An item for which it gives nil is left out.
  public func dragsOut(text: ((Item) -> String)? = nil, file: ((Item) -> URL?)? = nil) -> Self {
    changing {
      $0.handlers.interactions.export = SectionInteractions.Export(
        texts: text.map { text in { $0.items(Item.self).map(text) } },
        files: file.map { file in { $0.items(Item.self).compactMap(file) } })
    }
  }

  /// Takes a drop onto an item, as a folder does.
  ///
  /// ```swift
  /// ListSection("boxes", items: boxes).onDrop(of: Mail.self) { mails, box in store.move(mails, to: box) }
  /// ```
  ///
  /// A link from a browser counts as text. If one value of another app's drop cannot be read, none is delivered, and
  /// `onActionFailure` is told.
  ///
  /// - Parameters:
  ///   - type: The item type of a section that `dragsOut`, or `String` for text, or `URL` for files. Call this
  ///     once for each type. The first that a drag offers and that allows the drop is used.
  ///   - isAllowed: Vetoes an item. Another app gives its values only at the drop, so until then the array is empty,
  ///     and it is asked again with them.
  ///   - perform: Changes the model. The array is never empty.
  public func onDrop<Value>(
    of type: Value.Type, allowing isAllowed: @escaping ([Value], Item) -> Bool = { _, _ in true },
    perform: @escaping ([Value], Item) -> Void
  ) -> Self {
    receiving(
      type, inserts: false, allowing: { values, item in item.map { isAllowed(values, $0) } ?? false },
      perform: { values, item in item.map { perform(values, $0) } })
  }

  /// Takes a drop between items. A marker shows where it will land.
  ///
  /// The parameters are those of `onDrop`, except that the closures are given the item that the values go in front
  /// of, or nil for the section's end.
  public func onInsert<Value>(
    of type: Value.Type, allowing isAllowed: @escaping ([Value], Item?) -> Bool = { _, _ in true },
    perform: @escaping ([Value], _ successor: Item?) -> Void
  ) -> Self {
    receiving(type, inserts: true, allowing: isAllowed, perform: perform)
  }

  /// Sets what to call when a drag that the list could take has rested over an item. Pass an outline's `expand`.
  public func onDragRest(_ action: @escaping (Item) -> Void) -> Self {
    changing { $0.handlers.interactions.onDragRest = Self.erasing(action) }
  }

  private func receiving<Value>(
    _ type: Value.Type, inserts: Bool, allowing isAllowed: @escaping ([Value], Item?) -> Bool,
    perform: @escaping ([Value], Item?) -> Void
  ) -> Self {
    changing {
      $0.handlers.interactions.receivers.append(
        SectionInteractions.Receiver(
          inserts: inserts, valueType: type,
          allows: { payload, item in
            let values = payload.values(type)
            return (payload.isForeign || !values.isEmpty)
              && isAllowed(values, item.flatMap { Self.typed($0) })
          },
          perform: { payload, item in perform(payload.values(type), item.flatMap { Self.typed($0) }) }))
    }
  }
}
