/// What the fields that reach into objects held when they were first described.
///
/// A copy of the model shares its objects, so it cannot tell whether those have changed.
@MainActor
final class OriginalValues {
  private var values: [ItemKey: (original: Any, latest: Any)] = [:]

  func note(_ value: Any, for key: ItemKey) {
    values[key, default: (value, value)].latest = value
  }

  /// Whether a value is not what it was, or one of `fields` holds text that cannot be read.
  func differ(in fields: [RowLink]) -> Bool {
    fields.contains { $0.holdsUnreadableText }
      || values.values.contains { !ValueComparison.areSame($0.original, $0.latest) }
  }

  func forget(_ key: ItemKey) { values[key] = nil }

  func reset() { values = [:] }
}
