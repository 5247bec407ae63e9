#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightUIKit
import SwiftUI

// Views come in through the builders, and not through overloads of `header` and the like. Each overload in a chain of
// modifiers would multiply the time that the compiler takes to report a mistake in a row.

extension RowBuilder {
  /// Takes a view as one row, whose id is its place in the builder unless it is `Identifiable`.
  @_disfavoredOverload
  public static func buildExpression(_ view: some View) -> [ListRow] { [ListRow(BareViewCell.self, view)] }

  /// Gives no rows, so that a `ForEach` leads to the error below and is not shown as one row.
  public static func buildExpression(_ rows: some DynamicViewContent) {}

  /// Not callable.
  @available(
    *, unavailable,
    message: "A ForEach would be one row. Write ListSection(id, items:) { item in … }, or a for loop."
  )
  public static func buildBlock(_ parts: Any...) -> [ListRow] { [] }
}

extension SingleValueBuilder<ListRow> {
  /// Takes a view.
  public static func buildExpression(_ view: some View) -> ListRow? { PlacedView(body: view).row }
}

private struct PlacedView<Body: View>: View, PlacedContent {
  let body: Body

  var row: ListRow { ListRow(BareViewCell.self, self) }
  /// Its text is small and grey, unless the view says otherwise.
  var captionRow: ListRow { ListRow(BareViewCell.self, body.font(.footnote).foregroundStyle(.secondary)) }
  var noticeRow: ListRow { ListRow(BareViewCell.self, body.frame(maxWidth: .infinity)) }
}
#endif
