// These overloads match calls that are easy to guess, so that the compiler can say what to write instead.

extension FormField {
  /// Not callable.
  @available(*, unavailable, message: "Write range(min:max:).")
  public func range(_ bounds: some RangeExpression) -> FormField { self }

  /// Not callable.
  @available(*, unavailable, message: "Write length(min:max:).")
  public func length(_ bounds: some RangeExpression) -> FormField { self }
}

extension ListForm {
  /// Not callable.
  @available(
    *, unavailable, message: "text needs a String property that is a var. For a number, write number."
  )
  @_disfavoredOverload
  public func text(_ title: String, _ path: KeyPath<Model, some Any>) -> ListRow { ListRow(title) }

  /// Not callable.
  @available(
    *, unavailable,
    message: "number needs a property that is a var, of a FormNumber type such as Int or Double."
  )
  @_disfavoredOverload
  public func number(_ title: String, _ path: KeyPath<Model, some Any>) -> ListRow { ListRow(title) }
}
