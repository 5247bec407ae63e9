import CListwrightGTK
import ListwrightGTK

extension Page {
  static let store: Page = Page(
    name: "store", icon: "system-software-install-symbolic",
    style: Produce.Tint.style + """
      .store .section-heading { background: none; padding-top: 14px; }
      .store.narrow .section-heading { min-height: 36px; padding: 2px 20px; }
      .banner { border-radius: 16px; padding: 0 32px; }
      .banner .headline { font-size: 26px; font-weight: bold; }
      .banner .picture { font-size: 68px; }
      .narrow .banner { padding: 0 18px; }
      .narrow .banner .headline { font-size: 22px; }
      .narrow .banner .picture { font-size: 52px; }
      .product { border-radius: 12px; padding: 0 6px; }
      .product .picture { font-size: 42px; }
      .ranking { border-radius: 12px; padding: 0 14px; }
      .ranking .picture { font-size: 26px; }
      .sticker { border-radius: 11px; padding: 0 9px; font-size: 12px; font-weight: bold; }
      .sticker { background: #c01c28; color: white; }
      .shelf { border-radius: 20px; background: alpha(@theme_fg_color, 0.06); }
      .store cell.pressed { background: none; }
      """
  ) { list in
    list.register(BannerCell.self)
    list.register(ProductCell.self)
    list.register(RankingCell.self)
    list.register(StickerCell.self)
    list.register(ShelfCell.self)
    list.register(PageDotsCell.self)
    return StoreScreen(list: list)
  }
}

final class BannerCell: BoxWidget, TintedCell {
  private let headline: LabelWidget = LabelWidget().styled("headline")
  private let detail: LabelWidget = LabelWidget()
  private let picture: LabelWidget = LabelWidget().styled("picture")

  static func make() -> BannerCell { BannerCell() }

  init() {
    super.init(.horizontal, [BoxWidget(.vertical, [headline, detail]).expanded().centered(), picture])
    styled("banner")
  }

  func configure(with banner: Banner) {
    headline.text = banner.headline
    detail.text = banner.detail
    picture.text = banner.produce.picture
    tint(banner.produce.tint)
  }
}

final class ProductCell: BoxWidget, TintedCell {
  private let picture: LabelWidget = LabelWidget(alignment: 0.5).styled("picture")
  private let name: LabelWidget = LabelWidget(alignment: 0.5)

  static func make() -> ProductCell { ProductCell() }

  init() {
    super.init(.horizontal, [BoxWidget(.vertical, spacing: 4, [picture, name]).expanded().centered()])
    styled("product")
  }

  func configure(with produce: Produce) {
    picture.text = produce.picture
    name.text = produce.name
    tint(produce.tint)
  }
}

final class RankingCell: BoxWidget, TintedCell {
  private let picture: LabelWidget = LabelWidget().styled("picture")
  private let name: LabelWidget = LabelWidget()
  private let place: LabelWidget = LabelWidget().styled("dim-label")

  static func make() -> RankingCell { RankingCell() }

  init() {
    super.init(.horizontal, spacing: 12, [picture, name.expanded(), place])
    styled("ranking")
  }

  func configure(with ranking: Ranking) {
    picture.text = ranking.produce.picture
    name.text = ranking.produce.name
    place.text = "No. \(ranking.place)"
    tint(ranking.produce.tint)
  }
}

final class StickerCell: LabelWidget, ListCell {
  static func make() -> StickerCell { StickerCell(alignment: 0.5).styled("sticker") }

  func configure(with sticker: Sticker) { text = sticker.text }
}

final class ShelfCell: BoxWidget, ListCell {
  static func make() -> ShelfCell { ShelfCell(.vertical).styled("shelf") }

  func configure(with shelf: Shelf) {}
}

final class PageDotsCell: LabelWidget, ListCell {
  static func make() -> PageDotsCell { PageDotsCell(alignment: 0.5).styled("dim-label").styled("caption") }

  func configure(with dots: PageDots) {
    text = dots.text
    accessibleName = dots.spokenText
  }
}
