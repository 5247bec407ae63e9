extension RowBuilder {
  /// Takes a row of text.
  public static func buildExpression(_ row: TextRow) -> [ListRow] { [ListRow(row)] }

  /// Takes a spacer.
  public static func buildExpression(_ row: SpacerRow) -> [ListRow] {
    [ListRow(row).height(.fixed(row.height))]
  }

  /// Takes a button, whose id is its title.
  public static func buildExpression(_ row: ButtonRow) -> [ListRow] {
    [row.addingTapAction(ListRow(row, id: row.link.id))]
  }

  /// Takes a switch, whose id is its title.
  public static func buildExpression(_ row: ToggleRow) -> [ListRow] {
    [row.addingTapAction(ListRow(row, id: row.link.id))]
  }

  /// Takes a row of a form.
  public static func buildExpression<Value, Content>(_ field: FormField<Value, Content>) -> [ListRow] {
    [field.row()]
  }
}
