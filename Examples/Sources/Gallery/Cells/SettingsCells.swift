import CListwrightGTK
import ListwrightForms
import ListwrightGTK

extension Page {
  static let settings: Page = Page(
    name: "settings", icon: "emblem-system-symbolic",
    style: """
      .summary-cell { padding: 12px 16px; }
      .summary-cell image {
        padding: 12px; border-radius: 99px; background: @theme_selected_bg_color; color: @theme_selected_fg_color;
      }
      .summary-cell progressbar trough, .summary-cell progressbar progress {
        min-height: 6px; border: none; border-radius: 3px; margin: 0;
      }
      .summary-cell progressbar trough { min-width: 160px; background: alpha(@theme_fg_color, 0.12); }
      .narrow .summary-cell progressbar trough { min-width: 100px; }
      """
  ) { list in
    list.register(SummaryCell.self)
    return SettingsScreen(list: list)
  }
}

/// Shows any model that has some of these capabilities, of which the last is the gallery's own.
final class SummaryCell: BoxWidget, CapabilityCell {
  static let bindings: [CellBinding<SummaryCell>] = [
    .bind(\Titled.title, to: \.title.text),
    .bind(\Fonted.font, to: \.title.listFont),
    .bind(\Subtitled.subtitle, to: \.detail.text),
    .bind(\Imaged.image, to: \.icon.listImage),
    .bind(\Metered.level, to: \.meter.level),
  ]

  static var preferredHeight: ItemHeight? { .estimated(64) }

  private let icon: IconWidget = IconWidget(size: 24)
  private let title: LabelWidget = LabelWidget()
  private let detail: LabelWidget = LabelWidget().styled("caption")
  private let meter: Meter = Meter(gtk_progress_bar_new())

  static func make() -> SummaryCell { SummaryCell() }

  init() {
    let texts: BoxWidget = BoxWidget(.vertical, [title, detail]).expanded().centered()
    super.init(.horizontal, spacing: 14, [icon.centered(), texts, meter.centered()])
    styled("summary-cell")
    detail.listColor = .secondary
  }
}

/// A bar that is hidden while it has no level.
private final class Meter: BaseWidget {
  var level: Double? {
    didSet {
      isVisible = level != nil
      gtk_progress_bar_set_fraction(opaque, level ?? 0)
    }
  }
}
