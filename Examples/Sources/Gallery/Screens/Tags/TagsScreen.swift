import Listwright

/// A word on a coloured pill.
struct Tag: Identifiable, Equatable {
  let id: String
  let tint: Produce.Tint
}

/// Flow sections that each override a different metric, and take the rest from the list.
final class TagsScreen: Screen {
  let status: String = "Flow layouts that share the list's defaults"
  let controls: [ScreenControl]

  /// The reading direction belongs to the toolkit, so the app says which the list starts with, and sets it.
  init(
    list: some ListPresenting, direction: ListDirection = .leftToRight,
    setDirection: @escaping @MainActor (ListDirection) -> Void
  ) {
    let (title, opposite): (String, ListDirection) =
      direction == .leftToRight ? ("Right to left", .rightToLeft) : ("Left to right", .leftToRight)
    controls = [.toggle(title) { setDirection($0 ? opposite : direction) }]
    let fruits: [Tag] = Produce.fruits.map { Tag(id: $0.name, tint: $0.tint) }
    let vegetables: [Tag] = Produce.vegetables.map { Tag(id: $0.name, tint: $0.tint) }
    let bakery: [Tag] = Produce.bakery.map { Tag(id: $0.name, tint: $0.tint) }

    list.flowDefaults = FlowMetrics(
      lineSpacing: 8, itemSpacing: 8, itemSize: ListSize(width: 110, height: 32),
      insets: ListInsets(leading: 20, bottom: 8, trailing: 20))
    list.show {
      ListSection("leading", items: fruits)
        .layout(.flow(alignment: .leading, measuring: .width))
        .header(Heading(title: "Leading", detail: "The list's metrics; each tag measures its width"))

      ListSection("centred", items: vegetables)
        .layout(.flow(lineSpacing: 14, itemSpacing: 24, alignment: .center, measuring: .width))
        .header(Heading(title: "Centred", detail: "Its own line and item spacing"))

      ListSection("trailing", items: bakery)
        .layout(
          .flow(
            headerHeight: .fixed(64), insets: ListInsets(leading: 20, bottom: 8, trailing: 64),
            alignment: .trailing, measuring: .width)
        )
        .header(Heading(title: "Trailing", detail: "Its own insets and header height"))

      ListSection("justified", items: fruits)
        .layout(.flow(itemSize: ListSize(width: 130, height: 44)))
        .header(Heading(title: "Justified", detail: "Its own item size, as UIKit spreads it"))

      ListSection("sized", items: vegetables)
        .layout(.flow(footerHeight: .fixed(64)))
        .itemSize { _, context in
          let insets: ListInsets = context.metrics.insets
          // A quarter of a narrow list would not hold a name.
          let isNarrow: Bool = context.container.size.width < 520
          let columns: Double = isNarrow ? (context.index % 3 < 1 ? 1 : 2) : (context.index % 6 < 2 ? 2 : 4)
          let line: Double = context.container.size.width - insets.leading - insets.trailing
          return ListSize(width: (line - context.metrics.itemSpacing * (columns - 1)) / columns, height: 44)
        }
        .header(
          Heading(title: "Sized", detail: "Two widths, from the index and the resolved metrics")
        )
        .footer(Footnote(text: "This footer's height is the section's own"))
    }
  }
}
