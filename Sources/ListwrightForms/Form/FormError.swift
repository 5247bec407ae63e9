/// What is wrong with one field of a form.
public struct FormError: Hashable {
  /// The field's id, which is its key path unless it was given another.
  public let id: AnyHashable
  /// The id of the field's section, or nil if the field is in no ``FormSection``.
  public let section: AnyHashable?
  /// The field's title.
  public let title: String
  /// The text that shows under the field.
  public let message: String
}
