/// A mistake in what a list was given. The list has already fallen back to something that works.
///
/// One description gives at most 100, and one list prints at most 100 in all.
///
/// | Mistake | Fallback |
/// |---|---|
/// | An item's or a section's id is repeated. | All are shown, and are told apart by their order. |
/// | Some content has no cell, or its cell is not a view of this platform. | The content is shown as text. In a release build, a value that has no `description` of its own is shown as the name of its type. |
/// | A `configure` step expects another type of cell. | The step is skipped. |
/// | A cell measures as NaN, infinite or negative. | The estimate is used. |
/// | A row's stated height is one of those. | The layout's height is used. |
/// | A cell changes its size by being laid out, 8 times in a row. | It keeps its last size. |
/// | Showing rows changes an observable value that they read, 8 times in a row. | They stop following that value. |
/// | More than 256 rows in view have no height, or no width. | The rest get 1 point. |
/// | An inset, a spacing or a request's margin is not a usable length. | The list uses the nearest usable inset, and no spacing or margin. |
/// | A request names an id, an index or a section that is not there, or an offset that is not a number. | The list stays where it is. |
/// | The rectangle of `scroll(toPartOf:in:)` is not finite. | The list scrolls to the whole item. |
/// | `showFindBar()` is called while no section is `findable`. | Nothing shows. |
/// | An impression's fraction or time, a collapsed height or a zoom's columns are out of range. | The nearest value in range is used. |
/// | A key's id differs from an item's only in its type, such as a `Substring` for a `String`. | The key names no item. |
/// | `selectAll()` is called on a list that cannot select several items. | Nothing changes. |
/// | Two columns of a table have the same id. | The later one gets another id. |
/// | Settings are saved for a column without an id. | They are saved under its title. |
/// | A column's own cell shows a value that has no text. | It is copied as blank. |
/// | An `EmbeddedCell` is given another type of content. | The content is shown as text. |
public struct ListDiagnostic: Hashable, Sendable, CustomStringConvertible {
  /// The id of the section at fault, as text, if it is one section.
  public let section: String?
  /// The id of the item at fault, as text, if it is one item.
  ///
  /// An id may be a whole model value, and diagnostics end up in logs. So in a release build any id but an integer is
  /// given as its type, with the item's index where that is known.
  public let item: String?
  /// What is wrong, and what was done instead.
  public let cause: String
  /// What to change.
  public let fix: String

  /// Creates a diagnostic.
  public init(section: AnyHashable? = nil, item: AnyHashable? = nil, cause: String, fix: String) {
    self.init(section: section, item: item, index: nil, cause: cause, fix: fix)
  }

  package init(
    section: AnyHashable?, item: AnyHashable?, index: Int?, cause: String, fix: String,
    hidesValues: Bool = PrivateText.hidesValues
  ) {
    self.section = section.map { PrivateText.text(of: $0.base, hidesValues: hidesValues) }
    self.item = item.map { id in
      guard hidesValues, !(id.base is any BinaryInteger) else { return String(describing: id.base) }
      return "\(type(of: id.base))" + (index.map { " at \($0)" } ?? "")
    }
    self.cause = cause
    self.fix = fix
  }

  /// The place, the cause and the fix, on one line.
  public var description: String {
    let place: [String] = [section.map { "section \"\($0)\"" }, item.map { "item \"\($0)\"" }].compactMap {
      $0
    }
    return "Listwright: " + (place.isEmpty ? "" : place.joined(separator: ", ") + ": ") + "\(cause) \(fix)"
  }
}
