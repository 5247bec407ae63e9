/// How a section arranges its items. Each section has its own, and they mix in one list.
///
/// A layout that cannot be used as written, such as a grid with no columns, is reported as a diagnostic
/// and replaced by one that shows every item.
///
/// ```swift
/// ListSection("recent", items: mails.prefix(3)).layout(.list(height: .fixed(60)))
/// ListSection("older", items: mails.dropFirst(3)).layout(.grid(columns: 3, height: .aspectRatio(1)))
/// ```
///
/// Lists, grids, patterns of rows, waterfalls and carousels put every edge on a pixel. Their headers and footers take
/// the full width.
///
/// ## Cost
///
/// In this table, *n* is the number of items in the section. In every layout, a frame of scrolling costs O(log *n*)
/// plus what is visible.
///
/// | Layout | To lay out | To take a measurement | Memory |
/// |---|---|---|---|
/// | List, grid, rows, carousel, compositional | O(1) in *n* | O(log *n*) | Measured items only |
/// | Grid with `.spansWidth` | O(*n*) | O(log *n*) | Measured and spanning items |
/// | Grid with `.columnSpan` | O(*n*) | O(log *n*) | O(*n*) |
/// | `CustomLayout` | O(*n* log *n*) | | O(*n*) |
/// | Flow or waterfall | O(1) in *n* | Linear in the measured items after it | Measured items only |
/// | The same with `.itemSize`, `.itemHeight` or `.spansWidth` | O(*n*) | Linear in the items after it | O(*n*) |
///
/// A compositional row that repeats one item of estimated width is a flow, and costs what a flow does.
///
/// Measurements are kept through an update. A list layout carries them over in O(log *n*) for each edit, however many
/// rows have been measured. So does a grid whose items stay in their columns, as they do when items are changed,
/// appended, or removed a whole row at a time. In these cases an update takes time in proportion to the measured items:
///
/// - A grid whose items shift to other columns, or that has `.spansWidth` or `.columnSpan`.
/// - Rows from a pattern, a carousel, a compositional layout, a flow and a waterfall.
/// - Any layout whose estimated height or scale has changed.
///
/// ## Layouts that cannot be used
///
/// | Fault | Fallback |
/// |---|---|
/// | A height that is NaN, negative or over 1,000,000 | The cell is measured |
/// | A height of 0 for more than 256 items | 1 point |
/// | A spacing or an inset that is NaN, negative or over 1,000,000; an inset at a side may be negative | 0 |
/// | Columns outside 1 to 1,024, or a minimum width that is not above 0 | One column |
/// | A bad item size in a flow | The section's, else 50 by 50 |
/// | An empty group or pattern; an item or a group of zero or NaN size | A self-sizing list |
/// | Over 10,000 items in a group, nesting over 32 deep, or an item 10,000 points outside its group | A self-sizing list |
/// | One kind of badge twice on an item, or one boundary kind twice | The first |
public struct SectionLayout: Sendable {
  /// The kind of layout and its arguments, as the app wrote them and not yet checked.
  package enum Form: Equatable, Sendable {
    case list(ListSpec)
    case grid(GridSpec)
    indirect case rows(RowPatternSpec)
    indirect case waterfall(GridSpec)
    indirect case carousel(CarouselSpec)
    indirect case flow(FlowSpec)
    indirect case compositional(CompositionalSpec)
    indirect case custom(CustomSpec)
    case adaptive(LayoutFunction<LayoutContainer, SectionLayout>)
  }

  package var form: Form

  package init(_ form: Form) {
    self.form = form
  }

  /// A layout that depends on the room, chosen again whenever the list is resized.
  public static func adaptive(_ layout: @escaping @Sendable (LayoutContainer) -> SectionLayout)
    -> SectionLayout
  {
    SectionLayout(.adaptive(LayoutFunction(layout)))
  }

  /// Whether both layouts are known to give the same geometry. Two separate closures never compare as the
  /// same, so call `resolved(in:)` first.
  package func isSame(as other: SectionLayout) -> Bool {
    form == other.form
  }

  /// Whether the layouts are known to be different ones. That cannot be told of two that compute their frames in
  /// closures. Call `resolved(in:)` first.
  package func isKnownToDiffer(from other: SectionLayout) -> Bool {
    !isSame(as: other) && !(hasClosure && other.hasClosure)
  }

  /// Whether the geometry depends on the list's `flowDefaults`.
  package var usesFlowDefaults: Bool {
    switch form {
    case .flow, .custom: true
    default: false
    }
  }

  private var hasClosure: Bool {
    if case .adaptive = form { return true }
    guard case .compositional(let spec) = form else { return false }
    // The groups are walked without recursion, since a bad layout may nest them very deeply.
    var items = [spec.group]
    while let item = items.popLast() {
      if case .custom = item.content { return true }
      if case .group(_, _, _, let inner) = item.content { items += inner }
    }
    return false
  }

  /// The layout for a container. It is still adaptive only if the functions nest too deeply.
  package func resolved(in container: LayoutContainer) -> SectionLayout {
    var layout: SectionLayout = self
    for _ in 0..<LayoutLimit.depth {
      guard case .adaptive(let function) = layout.form else { break }
      layout = function.call(container)
    }
    return layout
  }
}

// A parameter that is an optional hides its type from the compiler until it has tried every reading of the arithmetic in
// `.fixed(40 + 2 * step)`. Each call that takes an optional height therefore has a twin that takes a plain one.
extension SectionLayout {
  /// The same as the call whose height may be left out.
  public static func list(height: ItemHeight, spacing: Double = 0, insets: ListInsets = .zero)
    -> SectionLayout
  {
    list(height: .some(height), spacing: spacing, insets: insets)
  }

  /// The same as the call whose height may be left out.
  public static func grid(
    columns: Int, height: ItemHeight, spacing: Double = 0, lineSpacing: Double? = nil,
    insets: ListInsets = .zero
  ) -> SectionLayout {
    grid(columns: columns, height: .some(height), spacing: spacing, lineSpacing: lineSpacing, insets: insets)
  }

  /// The same as the call whose height may be left out.
  public static func grid(
    minimumWidth: Double, height: ItemHeight, spacing: Double = 0, lineSpacing: Double? = nil,
    insets: ListInsets = .zero
  ) -> SectionLayout {
    grid(
      minimumWidth: minimumWidth, height: .some(height), spacing: spacing, lineSpacing: lineSpacing,
      insets: insets)
  }

  /// The same as the call whose height may be left out.
  public static func waterfall(
    columns: Int, height: ItemHeight, spacing: Double = 0, lineSpacing: Double? = nil,
    insets: ListInsets = .zero
  ) -> SectionLayout {
    waterfall(
      columns: columns, height: .some(height), spacing: spacing, lineSpacing: lineSpacing, insets: insets)
  }

  /// The same as the call whose height may be left out.
  public static func waterfall(
    minimumWidth: Double, height: ItemHeight, spacing: Double = 0, lineSpacing: Double? = nil,
    insets: ListInsets = .zero
  ) -> SectionLayout {
    waterfall(
      minimumWidth: minimumWidth, height: .some(height), spacing: spacing, lineSpacing: lineSpacing,
      insets: insets)
  }

  /// The same as the call whose height may be left out.
  public static func carousel(
    width: LayoutDimension, height: ItemHeight, spacing: Double = 0, insets: ListInsets = .zero,
    scrolling: OrthogonalScrolling = .continuous
  ) -> SectionLayout {
    carousel(width: width, height: .some(height), spacing: spacing, insets: insets, scrolling: scrolling)
  }
}

/// A closure in a layout, which equals only its own copies.
package final class LayoutFunction<Input, Output>: Equatable, Sendable {
  package let call: @Sendable (Input) -> Output

  init(_ call: @escaping @Sendable (Input) -> Output) {
    self.call = call
  }

  package static func == (left: LayoutFunction, right: LayoutFunction) -> Bool { left === right }
}
