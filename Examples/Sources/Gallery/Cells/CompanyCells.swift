import ListwrightGTK

extension Page {
  static let companies: Page = Page(
    name: "companies", icon: "view-list-bullet-symbolic",
    style: """
      .company, .company-logo { padding: 0 20px; box-shadow: inset 0 -1px alpha(@theme_fg_color, 0.09); }
      .companies cell { background-color: @theme_base_color; }
      .company > .symbol {
        min-width: 62px; padding: 4px 0; border-radius: 7px; font-size: 12px; font-weight: bold;
        background: alpha(@theme_fg_color, 0.08);
      }
      .company > image { transition: -gtk-icon-transform 250ms; }
      .company.expanded > image { -gtk-icon-transform: rotate(180deg); }
      .company-logo { background: alpha(@theme_fg_color, 0.04); }
      .company-logo > .mark {
        min-width: 44px; min-height: 44px; border-radius: 22px;
        font-size: 22px; font-weight: bold; color: white;
      }
      .company-logo > .wordmark { font-size: 20px; font-weight: bold; letter-spacing: 2px; }
      .narrow .company-logo > .wordmark { font-size: 15px; letter-spacing: 1px; }
      """
        + Theme.mirrored(".company-logo") { "padding-\($0.start): 29px;" }
        + Theme.mirrored(".company-logo > .mark") { "border-bottom-\($0.start)-radius: 6px;" }
  ) { list in
    list.register(CompanyCell.self)
    list.register(CompanyLogoCell.self)
    return CompaniesScreen(list: list)
  }
}

final class CompanyCell: BoxWidget, ListCell {
  private let symbol: LabelWidget = LabelWidget(alignment: 0.5).styled("symbol")
  private let name: LabelWidget = LabelWidget()

  static func make() -> CompanyCell { CompanyCell() }

  init() {
    super.init(
      .horizontal, spacing: 16, [symbol.centered(), name.expanded(), IconWidget("go-down-symbolic")])
    styled("company")
  }

  func configure(with summary: CompanySummary) {
    symbol.text = summary.company.symbol
    name.text = summary.company.name
    styled("expanded", summary.isExpanded)
  }
}

final class CompanyLogoCell: BoxWidget, ListCell {
  private let mark: LabelWidget = LabelWidget(alignment: 0.5).styled("mark")
  private let wordmark: LabelWidget = LabelWidget().styled("wordmark")

  static func make() -> CompanyLogoCell { CompanyLogoCell() }

  init() {
    super.init(.horizontal, spacing: 25, [mark.centered(), wordmark.expanded()])
    styled("company-logo")
  }

  func configure(with logo: CompanyLogo) {
    mark.text = String(logo.company.name.prefix(1))
    wordmark.text = logo.company.name.uppercased()
    accessibleName = "Logo of \(logo.company.name)"
    mark.tint(logo.company.tint)
  }
}
