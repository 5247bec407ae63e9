extension FormDriver {
  /// - Parameter wasTaken: Asked after each row is given the focus. If it says no, the row after that is tried.
  func moveFocus(_ move: FocusMove, from link: RowLink, wasTaken: () -> Bool = { true }) -> Bool {
    let fields: [RowLink] = describer.fields
    let order: [RowLink] = move == .next || move == .nextField ? fields : fields.reversed()
    let typingOnly: Bool = move == .nextField || move == .previousField
    return order.drop { $0.key != link.key }.dropFirst().contains {
      $0.canTakeFocus(typingOnly: typingOnly) && focus($0) && wasTaken()
    }
  }

  func pressReturn(in link: RowLink) -> Bool {
    guard let row = currentRow(for: link) else { return false }
    if row.verification.isFailure { verifyAgain(row.stateKey) }
    return moveFocus(.nextField, from: row) || submitOnReturn()
  }

  @discardableResult
  func focus(_ link: RowLink?) -> Bool {
    guard let key = link?.key else { return false }
    edits.recordFocus(on: key)
    list?.beginEditing(key.id, in: key.section)
    return true
  }

  /// Runs a change by which the row `origin` adds, moves or removes an element, and gives the focus a place: the
  /// first new field, or else that row, or else the nearest row that is left.
  func changeElements(from origin: RowLink, _ change: () -> Void) {
    let before: [RowLink] = describer.fields
    change()
    let after: [RowLink] = describer.evaluate().fields
    let (oldKeys, newKeys) = (Set(before.map(\.stateKey)), Set(after.map(\.stateKey)))
    for key in oldKeys.subtracting(newKeys) {
      edits.forget(key)
      verifier.forget(key)
      originals.forget(key)
    }
    let usable: [RowLink] = after.filter { $0.canTakeFocus(typingOnly: false) }
    let added: [RowLink] = usable.filter { !oldKeys.contains($0.stateKey) }
    if focus(added.first { $0.traits.takesTyping } ?? added.first) { return }
    let usableKeys = Set(usable.map(\.stateKey))
    let index: Int = before.firstIndex { $0.stateKey == origin.stateKey } ?? 0
    focus((before[index...] + before[..<index].reversed()).first { usableKeys.contains($0.stateKey) })
  }
}

extension FormControl {
  /// Moves the focus on from row to row, until `wasTaken` says that a row's cell has found a place for it.
  @MainActor package func moveFocus(_ move: FocusMove, until wasTaken: () -> Bool) -> Bool {
    link.driver?.moveFocus(move, from: link, wasTaken: wasTaken) ?? false
  }
}

extension RowLink {
  @MainActor func canTakeFocus(typingOnly: Bool) -> Bool {
    isEnabled && traits.hasEnabledControl && isPlaced && (traits.takesTyping || !typingOnly)
  }
}
