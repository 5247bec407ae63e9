import Listwright
import Observation

/// Five layouts in one list, three of which scroll sideways.
@Observable
final class StoreScreen: Screen {
  private var basket: [Produce.ID: Int] = [:]
  private var banner: Banner = Banner.all[0]

  init(list: some ListPresenting) {
    list.observe { [weak self] in
      if let self { content }
    }
  }

  var status: String {
    basket.isEmpty ? "Click to fill your basket" : "\(basket.values.reduce(0, +)) in your basket"
  }

  @ListBuilder private var content: ListContent {
    let insets = ListInsets(leading: 20, bottom: 8, trailing: 20)
    let add: (Produce) -> Void = { [weak self] in self?.basket[$0.id, default: 0] += 1 }

    ListSection("banners", items: Banner.all)
      .layout(
        .carousel(
          width: .fractionalWidth(0.86), height: .fixed(130), spacing: 12, insets: ListInsets(top: 16),
          scrolling: .groupPagingCentered)
      )
      .loops()
      .effect { position in ItemEffect(scale: 1 - 0.08 * abs(position), opacity: 1 - 0.3 * abs(position)) }
      .onPageChange { [weak self] in self?.banner = $0 }
      .footer(
        PageDots(current: Banner.all.firstIndex(of: banner) ?? 0, count: Banner.all.count), height: .fixed(22)
      )
      .onSelect { add($0.produce) }

    ListSection("fruit", items: Produce.fruits)
      .layout(.carousel(width: 112, height: .aspectRatio(1), spacing: 10, insets: insets))
      .header(Heading(title: "Fresh fruit", detail: "A carousel that stops anywhere"))
      .onSelect(add)

    ListSection("bakery", items: Produce.bakery)
      .layout(.adaptive { Self.mosaic(isNarrow: $0.size.width < 520) })
      .header(
        Heading(title: "From the bakery", detail: "Nested groups, with badges and a background"),
        height: .fixed(40)
      )
      .supplementary(.background, Shelf())
      .badge("sticker") { [basket] produce in
        let text: String? =
          basket[produce.id].map { "× \($0)" } ?? (["Cupcake", "Bagel"].contains(produce.name) ? "New" : nil)
        return text.map { ListRow(Sticker(text: $0)) }
      }
      .onSelect(add)

    ListSection("chart", items: zip(1..., Produce.vegetables).map(Ranking.init))
      .layout(
        .compositional(spacing: 16, insets: insets, scrolling: .groupPaging) {
          LayoutGroup.vertical(width: 300, height: 180, spacing: 6, fill: .equally(3)) { LayoutItem() }
        }
      )
      .header(Heading(title: "Best sellers", detail: "Columns of three, a column at a time"))
      .onSelect { add($0.produce) }

    ListSection("everything", items: Produce.vegetables + Produce.fruits + Produce.bakery)
      .layout(.waterfall(minimumWidth: 160, spacing: 10, insets: insets))
      .itemHeight { .fixed(130 + 35 * Double($0.name.count % 4)) }
      .header(Heading(title: "Everything", detail: "A waterfall under a pinned header"), pinned: true)
      .onSelect(add)
  }

  /// In a narrow list the three smallest tiles go below the others, where their names have room.
  private nonisolated static func mosaic(isNarrow: Bool) -> SectionLayout {
    let tile: LayoutItem = LayoutItem()
      .badge("sticker", width: .estimated(44), height: 22, at: .topTrailing.offset(x: 5, y: -5))
    let group: LayoutItem =
      isNarrow
      ? LayoutGroup.vertical(height: 359, spacing: 10) {
        LayoutGroup.horizontal(height: 236, spacing: 10) {
          LayoutGroup.vertical(width: .fractionalWidth(0.6)) { tile }
          LayoutGroup.vertical(width: .fractionalWidth(0.4), spacing: 10, fill: .equally(2)) { tile }
        }
        LayoutGroup.horizontal(height: 113, spacing: 10, fill: .equally(3)) { tile }
      }
      : LayoutGroup.horizontal(height: 236, spacing: 10) {
        LayoutGroup.vertical(width: .fractionalWidth(0.4)) { tile }
        LayoutGroup.vertical(width: .fractionalWidth(0.6), spacing: 10, fill: .equally(2)) {
          LayoutGroup.horizontal(spacing: 10, fill: .equally(2)) { tile }
          LayoutGroup.horizontal(spacing: 10, fill: .equally(3)) { tile }
        }
      }
    return .compositional(
      insets: ListInsets(top: 12, leading: 20, bottom: 12, trailing: 20),
      backgrounds: [LayoutBackground(insets: ListInsets(top: 40, leading: 8, trailing: 8))]
    ) { group }
  }
}
