@MainActor
extension ValueLink {
  /// A control that shows the value and stores what it is sent.
  var control: FormControl<Value> {
    FormControl(link: self, read: { self.value }, write: { ($1 as? ValueLink)?.store($0) })
  }

  /// A control for a cell that edits another type, such as the text of a number.
  ///
  /// - Parameters:
  ///   - read: Called when the cell asks for the value, so that rows out of view cost nothing. By then the link has
  ///     been resolved.
  ///   - write: Given what the cell sent, and the row as the form now describes it.
  func control<Shown>(
    showing read: @escaping () -> Shown, write: @escaping @MainActor (Shown, ValueLink) -> Void
  ) -> FormControl<Shown> {
    FormControl(link: self, read: read) { shown, row in
      if let row = row as? ValueLink { write(shown, row) }
    }
  }

  /// Makes a change that the user asked for, as `edit` does.
  func editValue(_ change: (ValueLink) -> Void) {
    edit { row in
      if let row = row as? ValueLink { change(row) }
    }
  }
}
