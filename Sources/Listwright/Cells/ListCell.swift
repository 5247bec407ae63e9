/// A view that shows one kind of content: a row, a header, a footer, a badge or a background.
///
/// Conform the app's own view class. Only ``make()`` and ``configure(with:)`` are required.
///
/// ```swift
/// // `Label` stands for UIKit's `UILabel`, or for `LabelWidget` on GTK.
/// final class SubjectCell: Label, ListCell {
///   static func make() -> SubjectCell { SubjectCell() }
///   func configure(with mail: Mail) { text = mail.subject }
/// }
/// ```
///
/// A frame makes every cell that shows, whatever that costs. The others are made in the time that frames leave over,
/// the nearest first, and one is started only if cells of its kind have been quick enough to fit. Nothing that is drawn
/// depends on that.
///
/// - At rest, cells are ready for a quarter of a viewport on every side, and there are spare ones for the next scroll.
/// - In a scroll they are ready for up to three quarters of a viewport ahead, and where an animated request will land.
/// - Cells that fit in no frame are made one to a frame, which they make late.
/// - While a field or a screen reader has the focus in a row, the rows around the viewport do not wait.
@MainActor
public protocol ListCell: AnyObject {
  /// What the cell shows. If it is an `Equatable` value, the cell is configured only when it changes.
  associatedtype Content

  /// Creates an empty cell. The list reuses it for many items.
  static func make() -> Self

  /// Shows `content`, in place of whatever was shown before.
  func configure(with content: Content)

  /// The layout of a section of these cells that names none. The default is a self-sizing list.
  static var preferredLayout: SectionLayout? { get }

  /// The height of this cell where neither its row nor the layout states one. By default it sizes itself.
  static var preferredHeight: ItemHeight? { get }

  /// Whether a header or a footer of this type is pinned where its section does not say.
  static var prefersPinning: Bool { get }

  /// Whether the cell is configured and measured again when an `@Observable` value changes that it has read in
  /// `configure(with:)` or `update(for:)`. By default it is. A cell that reads none can save a little time with false.
  static var tracksObservation: Bool { get }

  /// Says what is wrong with `content`, if the cell cannot show it properly. The list adds the section and the
  /// item, and reports it.
  static func diagnostic(for content: Content) -> ListDiagnostic?

  /// Called once, before any content. Keep `context` to report a new size or to load something.
  func connect(to context: CellContext)

  /// Called when the cell is first placed for an item, and whenever its state changes.
  func update(for state: CellState)

  /// Called when the cell stops showing an item, before it is kept for another.
  func prepareForReuse()
}

extension ListCell {
  /// No preference.
  public static var preferredLayout: SectionLayout? { nil }
  /// No preference.
  public static var preferredHeight: ItemHeight? { nil }
  /// Not pinned.
  public static var prefersPinning: Bool { false }
  /// Tracked.
  public static var tracksObservation: Bool { true }
  /// Nothing is wrong.
  public static func diagnostic(for content: Content) -> ListDiagnostic? { nil }
  /// Does nothing.
  public func connect(to context: CellContext) {}
  /// Does nothing.
  public func update(for state: CellState) {}
  /// Does nothing.
  public func prepareForReuse() {}

  package static func accepts(_ content: Any) -> Bool {
    content is Content
  }

  /// Configures the cell with content that ``accepts(_:)`` has passed, and returns what it finds wrong with that.
  @discardableResult
  package func configure(withAny content: Any) -> ListDiagnostic? {
    guard let content = content as? Content else { return nil }
    configure(with: content)
    return Self.diagnostic(for: content)
  }
}

/// A host's view that can show text in place of its own contents.
@MainActor
package protocol TextCoverable {
  /// Hides what the view shows, shows `text` there, and returns the call that undoes both.
  func cover(with text: String) -> () -> Void
}
