import ListwrightForms
import ListwrightTesting
import Testing

protocol Starred {
  var stars: Int { get }
}

struct Podcast: Titled, Starred {
  let title: String
  let stars: Int
}

final class SummaryCell: CapabilityCell {
  static let bindings: [CellBinding<SummaryCell>] = [
    .bind(\Titled.title, to: \.title),
    .bind(\Subtitled.subtitle, to: \.detail),
    .bind(\Starred.stars, to: \.stars, default: 0),
  ]

  var title: String?
  var detail: String?
  var stars = 0

  static func make() -> SummaryCell { SummaryCell() }
}

@MainActor func showSummary(of podcast: Podcast, in list: some ListPresenting) {
  list.show {
    FormSection("summary") { ListRow(SummaryCell.self, podcast, id: "podcast") }
  }
}

/// The static table of docs/forms.md, and the capabilities of docs/cells.md.
@MainActor
struct TableSamples {
  private let list = HeadlessList(width: 375, height: 600)

  struct AboutTable: StaticTable {
    enum Row: CaseIterable { case version, gap, credits }

    let version: String
    let showCredits: () -> Void

    func row(for row: Row) -> [ListRow] {
      switch row {
      case .version: TextRow("Version", value: version)
      case .gap: SpacerRow()
      case .credits: TextRow("Credits", hasDisclosure: true).onSelect(showCredits)
      }
    }
  }

  @MainActor func showAbout(in list: some ListPresenting, showCredits: @escaping () -> Void) {
    list.show { AboutTable(version: "2.1", showCredits: showCredits) }
  }

  @Test func aTapOnACaseRunsItsAction() {
    var opened = 0
    showAbout(in: list) { opened += 1 }
    list.tap(AboutTable.Row.credits, in: "AboutTable")
    #expect(opened == 1 && list.visibleItems(TextRow.self).map(\.description) == ["Version, 2.1", "Credits"])
  }

  @Test func aCellShowsTheCapabilitiesOfItsModel() throws {
    showSummary(of: Podcast(title: "Tides", stars: 5), in: list)
    let cell = try #require(list.cell(for: "podcast", in: "summary") as? SummaryCell)
    #expect(cell.title == "Tides" && cell.detail == nil && cell.stars == 5)
  }
}
