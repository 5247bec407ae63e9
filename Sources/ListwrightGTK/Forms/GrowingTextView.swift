#if GTK
import CListwrightGTK
import ListwrightForms

/// A `GtkTextView` that is as tall as its text within a row's bounds, and scrolls beyond them.
///
/// The view learns its own height only some time after it has been laid out, so the text is measured here.
final class GrowingTextView: CustomWidget, WidgetBacked {
  private static let type: GType = register("ListwrightGrowingText") { newClass, _ in
    CustomWidget.prepare(newClass, cssName: "growingtext")
  }
  /// More characters than this never fit in a line, so the rest of a long text need not be measured.
  private static var charactersPerLine: Int { 1_000 }

  let view: BaseWidget = BaseWidget(gtk_text_view_new())
  var onChange: () -> Void = {}

  private let scroller: BaseWidget = BaseWidget(gtk_scrolled_window_new())
  private let placeholder: LabelWidget = LabelWidget().styled("placeholder")
  private var changes: Signal?
  private var growth: Signal?
  /// The scrolled window's own controllers for the wheel and the touchpad, with the phases that it gave them.
  private var wheels: [(controller: OpaquePointer, phase: GtkPropagationPhase)] = []
  private var composition: Signal?
  private var isComposing: Bool = false
  private var row: TextAreaRow?
  /// Whether the text has changed under the caret, and the view has not yet been scrolled to it.
  private var mustRevealCaret: Bool = false

  init() {
    // GTK 4.8 hides all that is inside a widget whose role is presentation.
    super.init(type: Self.type, role: GTK_ACCESSIBLE_ROLE_GROUP)
    gtk_text_view_set_wrap_mode(view.widget.cast(), GTK_WRAP_WORD_CHAR)
    gtk_text_view_set_accepts_tab(view.widget.cast(), gboolean(false))
    // From GTK 4.12, a scrollbar that appears while the text is scrolled gets a warning that it has no allocation.
    gtk_scrolled_window_set_policy(scroller.widget.opaque, GTK_POLICY_EXTERNAL, GTK_POLICY_EXTERNAL)
    gtk_scrolled_window_set_child(scroller.widget.opaque, view.widget)
    gtk_widget_set_focusable(scroller.widget, gboolean(false))
    gtk_widget_set_can_target(placeholder.widget, gboolean(false))
    gtk_widget_set_valign(placeholder.widget, GTK_ALIGN_START)
    for child in [placeholder, scroller] { gtk_widget_set_parent(child.widget, widget) }
    changes = Signal(buffer, "changed") { [unowned self] in
      showPlaceholder()
      mustRevealCaret = view.containsFocus
      gtk_widget_queue_resize(widget)
      onChange()
    }
    growth = Signal(adjustment, "changed") { [unowned self] in
      revealCaretAfterLayout()
      takeScrollsIfOverflowing()
    }
    wheels = scroller.widget.controllers(of: gtk_event_controller_scroll_get_type()).map {
      ($0, gtk_event_controller_get_propagation_phase($0))
    }
    takeScrollsIfOverflowing()
    composition = Signal(view.widget, "preedit-changed") { [unowned self] arguments in
      isComposing = (arguments.text(0)?.pointee ?? 0) != 0
      showPlaceholder()
      return false
    }
  }

  private var buffer: UnsafeMutablePointer<GtkTextBuffer> { gtk_text_view_get_buffer(view.widget.cast()) }

  private var adjustment: UnsafeMutablePointer<GtkAdjustment> {
    gtk_scrolled_window_get_vadjustment(scroller.widget.opaque)
  }

  var text: String { text(limit: -1) }

  func show(_ newRow: TextAreaRow) {
    if newRow.lines != row?.lines { gtk_widget_queue_resize(widget) }
    row = newRow
    if placeholder.text ?? "" != newRow.placeholder { placeholder.text = newRow.placeholder }
    replaceText(with: newRow.control.value.withoutNUL)
    InputHints(kind: .text, contentType: newRow.control.contentType).apply(to: view.widget)
  }

  override func naturalSize(along orientation: GtkOrientation, for size: Int32) -> Int32 {
    guard orientation == GTK_ORIENTATION_VERTICAL, let row else { return 0 }
    // The text view rounds the height of each paragraph up, and keeps a pixel of its width for the caret.
    let textHeight: Double = text(limit: Int32(row.lines.upperBound * Self.charactersPerLine))
      .split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).prefix(row.lines.upperBound)
      .reduce(0) { $0 + height(of: String($1), width: size > 1 ? size - 1 : nil) }
    return Int32(pixels: row.height(forTextHeight: textHeight, lineHeight: height(of: "", width: nil)))
  }

  override func allocate(width: Int32, height: Int32) {
    for child in [placeholder, scroller] where child.isVisible {
      child.widget.allocate(in: ListRect(x: 0, y: 0, width: Double(width), height: Double(height)))
    }
    revealCaretAfterLayout()
  }

  override func draw(into snapshot: OpaquePointer?) {
    for child in [placeholder, scroller] { gtk_widget_snapshot_child(widget, child.widget, snapshot) }
  }

  /// A scrolled window without scrollbars takes every scroll, and would stop the list's even when all its text shows.
  private func takeScrollsIfOverflowing() {
    let overflows: Bool = gtk_adjustment_get_upper(adjustment) > gtk_adjustment_get_page_size(adjustment)
    for (controller, phase) in wheels {
      gtk_event_controller_set_propagation_phase(controller, overflows ? phase : GTK_PHASE_NONE)
    }
    gtk_scrolled_window_set_kinetic_scrolling(scroller.widget.opaque, gboolean(overflows))
  }

  private func showPlaceholder() {
    placeholder.isVisible = gtk_text_buffer_get_char_count(buffer) == 0 && !isComposing
  }

  /// The view scrolls to its caret by an animation, which can stop short if keys come faster than frames. This
  /// finishes the job, once the layout in progress is over.
  private func revealCaretAfterLayout() {
    if mustRevealCaret { Task { [weak self] in self?.revealCaret() } }
  }

  private func revealCaret() {
    guard mustRevealCaret else { return }
    var caret = GdkRectangle()
    gtk_text_view_get_cursor_locations(view.widget.cast(), nil, &caret, nil)
    let (top, bottom) = (Double(caret.y), Double(caret.y + caret.height))
    let lowest: Double = bottom - gtk_adjustment_get_page_size(adjustment)
    gtk_adjustment_set_value(adjustment, min(max(gtk_adjustment_get_value(adjustment), lowest), top))
    // If the view has not laid its text out that far yet, the adjustment will change again.
    mustRevealCaret = bottom > gtk_adjustment_get_upper(adjustment)
  }

  private func height(of text: String, width: Int32?) -> Double {
    let layout: OpaquePointer = gtk_widget_create_pango_layout(view.widget, text)
    defer { g_object_unref(layout.object) }
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR)
    pango_layout_set_width(layout, width.map { pango_units_from_double(Double(min($0, 1_000_000))) } ?? -1)
    var height: Int32 = 0
    pango_layout_get_pixel_size(layout, nil, &height)
    return Double(height)
  }

  /// The first `limit` characters, or with -1 all of them.
  private func text(limit: Int32) -> String {
    var (start, end) = (GtkTextIter(), GtkTextIter())
    gtk_text_buffer_get_start_iter(buffer, &start)
    gtk_text_buffer_get_iter_at_offset(buffer, &end, limit)
    guard let characters = gtk_text_buffer_get_text(buffer, &start, &end, gboolean(true)) else { return "" }
    defer { g_free(characters) }
    return String(cString: characters)
  }

  /// Where the model has changed what was typed, the caret keeps its distance from the end.
  private func replaceText(with new: String) {
    guard !new.utf8.elementsEqual(text.utf8) else { return }
    var caret = GtkTextIter()
    gtk_text_buffer_get_iter_at_mark(buffer, &caret, gtk_text_buffer_get_insert(buffer))
    let tail: Int32 = gtk_text_buffer_get_char_count(buffer) - gtk_text_iter_get_offset(&caret)
    gtk_text_buffer_set_text(buffer, new, -1)
    guard view.containsFocus else { return }
    gtk_text_buffer_get_iter_at_offset(buffer, &caret, max(gtk_text_buffer_get_char_count(buffer) - tail, 0))
    gtk_text_buffer_place_cursor(buffer, &caret)
    gtk_text_view_scroll_mark_onscreen(view.widget.cast(), gtk_text_buffer_get_insert(buffer))
  }
}
#endif
