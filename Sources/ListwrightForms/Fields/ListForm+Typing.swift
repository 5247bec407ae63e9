extension ListForm {
  /// A field for one line of text. With the kind `.secure`, the text is hidden.
  public func text(
    _ title: String, _ path: WritableKeyPath<Model, String>, placeholder: String = "",
    kind: FieldRow.Kind = .text
  ) -> FormField<String, FieldRow> {
    textField(title, path, source(path), placeholder, kind)
  }

  /// A field for optional text. An empty field is nil.
  public func text(
    _ title: String, _ path: WritableKeyPath<Model, String?>, placeholder: String = "",
    kind: FieldRow.Kind = .text
  ) -> FormField<String, FieldRow> {
    textField(title, path, textSource(path), placeholder, kind)
  }

  /// A field for text of several lines. It grows with its text between the two bounds of `lines`, and then scrolls.
  ///
  /// Return starts a new line. Bounds outside 1 to 100 are brought within that, with a diagnostic.
  public func textArea(
    _ title: String, _ path: WritableKeyPath<Model, String>, placeholder: String = "",
    lines: ClosedRange<Int> = 2...6
  ) -> FormField<String, TextAreaRow> {
    textAreaField(title, path, source(path), placeholder, lines)
  }

  /// A field for optional text of several lines. An empty field is nil.
  public func textArea(
    _ title: String, _ path: WritableKeyPath<Model, String?>, placeholder: String = "",
    lines: ClosedRange<Int> = 2...6
  ) -> FormField<String, TextAreaRow> {
    textAreaField(title, path, textSource(path), placeholder, lines)
  }

  private func textField(
    _ title: String, _ path: AnyKeyPath, _ source: FieldSource<String>, _ placeholder: String,
    _ kind: FieldRow.Kind
  ) -> FormField<String, FieldRow> {
    var field = FormField(title, id: AnyHashable(path), source: source) {
      FieldRow(control: $0.control, placeholder: placeholder, kind: kind)
    }
    (field.traits.takesTyping, field.traits.contentType) = (true, kind.defaultContentType)
    return field
  }

  private func textAreaField(
    _ title: String, _ path: AnyKeyPath, _ source: FieldSource<String>, _ placeholder: String,
    _ lines: ClosedRange<Int>
  ) -> FormField<String, TextAreaRow> {
    let allowed: ClosedRange<Int> = lines.clamped(to: 1...100)
    var field = FormField(title, id: AnyHashable(path), source: source) {
      TextAreaRow(control: $0.control, placeholder: placeholder, lines: allowed)
    }
    field.traits.takesTyping = true
    if allowed != lines {
      field.traits.setupDiagnostic = ListDiagnostic(
        cause: "The field's lines are \(lines), so \(allowed) is used.", fix: "Give bounds from 1 to 100.")
    }
    return field
  }
}
