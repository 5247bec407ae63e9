import CListwrightGTK
import ListwrightGTK

final class PagingNoticeCell: BoxWidget, ListCell {
  private let spinner: BaseWidget = BaseWidget(gtk_spinner_new())
  private let label: LabelWidget = LabelWidget().styled("dim-label")
  /// Shows the notice as a plain label. It needs no button, since a tap anywhere on the row retries.
  private let retry: LabelWidget = LabelWidget("Retry").styled("retry")

  static func make() -> PagingNoticeCell { PagingNoticeCell() }

  init() {
    super.init(.horizontal, spacing: 12, [spinner, label, retry.centered()])
    gtk_widget_set_halign(widget, GTK_ALIGN_CENTER)
  }

  func configure(with notice: PagingNotice) {
    retry.isVisible = false
    switch notice {
    case .loading: label.text = "Loading…"
    case .finished(let text): label.text = text
    case .failed(let reason):
      label.text = reason
      retry.isVisible = true
    }
    spinner.isVisible = notice == .loading
    gtk_spinner_set_spinning(spinner.opaque, spinner.isVisible ? 1 : 0)
  }
}
