import Listwright

/// The samples of docs/layouts.md and docs/custom-layouts.md that have a picture.
@MainActor
enum LayoutGuide {
  struct Photo: Identifiable {
    let id: Int
    var width: Double
    var aspectRatio: Double
    var isFeatured: Bool
    var isNew: Bool
  }

  static let photos = (0..<14).map { id in
    let (widths, ratios): ([Double], [Double]) = ([70, 44, 96, 58, 80, 36, 64], [1, 1.6, 0.8, 1.3, 2])
    return Photo(
      id: id, width: widths[id % 7], aspectRatio: ratios[id % 5], isFeatured: id == 3, isNew: id % 3 == 1)
  }

  @ListBuilder static var list: ListContent {
    ListSection("photos", items: photos)
      .layout(.list(height: .estimated(50), spacing: 8, insets: ListInsets(all: 12)))
      .header("Today", height: .fixed(28), pinned: true)
  }

  @ListBuilder static var grid: ListContent {
    ListSection("photos", items: photos)
      .layout(.grid(columns: 3, height: .fixed(56), spacing: 8))
      .spansWidth { $0.isFeatured }
  }

  @ListBuilder static var rows: ListContent {
    ListSection("photos", items: photos)
      .layout(.rows([.columns(1, height: .fixed(40)), .columns(3, height: .aspectRatio(1))], spacing: 8))
  }

  @ListBuilder static var waterfall: ListContent {
    ListSection("photos", items: photos)
      .layout(.waterfall(columns: 3, spacing: 8))
      .itemHeight { .aspectRatio($0.aspectRatio) }
  }

  @ListBuilder static var carousel: ListContent {
    ListSection("photos", items: photos)
      .layout(.carousel(width: 130, height: .fixed(90), spacing: 8, scrolling: .groupPaging))
  }

  @ListBuilder static var flow: ListContent {
    ListSection("photos", items: photos)
      .layout(.flow(lineSpacing: 8, insets: ListInsets(all: 12)))
      .itemSize { ListSize(width: $0.width, height: $0.width / $0.aspectRatio) }
  }

  static func metrics(in list: some HostedList) -> ResolvedFlowMetrics? {
    list.flowDefaults = FlowMetrics(itemSpacing: 4)
    list.show {
      ListSection("photos", items: photos)
        .layout(.flow(lineSpacing: 20))
        .itemSize { photo, context in
          let half = (context.container.size.width - context.metrics.itemSpacing) / 2
          return photo.isFeatured ? ListSize(width: half, height: 80) : nil
        }
    }
    let metrics = list.flowMetrics(in: "photos")  // lines 20 apart, items 4 apart and 50 by 50
    return metrics
  }

  @ListBuilder static var tags: ListContent {
    ListSection("photos", items: photos)
      .layout(.flow(itemSize: ListSize(width: 60, height: 26), alignment: .center, measuring: .width))
  }

  @ListBuilder static var compositional: ListContent {
    let corner = LayoutAnchor.topTrailing.offset(x: 4, y: -4)
    let mosaic = SectionLayout.compositional(spacing: 8, insets: ListInsets(all: 12)) {
      LayoutGroup.horizontal(height: 110, spacing: 8) {
        LayoutItem(width: .fractionalWidth(0.65))
        LayoutGroup.vertical(width: .fractionalWidth(0.35), spacing: 8, fill: .equally(2)) {
          LayoutItem().badge("new", width: 16, height: 16, at: corner)
        }
      }
    }
    ListSection("photos", items: photos.prefix(6))
      .layout(mosaic)
      .badge("new") { $0.isNew ? ListRow("New") : nil }
      .supplementary(.background, "Card")
  }

  @ListBuilder static var custom: ListContent {
    let collage = SectionLayout.compositional(spacing: 8) {
      LayoutGroup.custom(height: 100) { size in
        (0..<2).map {
          ListRect(x: size.width * 0.4 * Double($0), y: 30 * Double($0), width: size.width * 0.6, height: 70)
        }
      }
    }
    ListSection("photos", items: photos.prefix(4)).layout(collage)
  }

  @ListBuilder static var adaptive: ListContent {
    ListSection("photos", items: photos)
      .layout(.adaptive { $0.size.width < 500 ? .list : .grid(minimumWidth: 200) })
  }
}
