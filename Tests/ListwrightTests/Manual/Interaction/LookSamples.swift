import ListwrightTesting
import Testing

/// The samples of docs/looks.md.
@MainActor
struct LookSamples {
  @MainActor func showPlaces(in list: some ListPresenting) {
    list.show {
      ListSection("favourites", items: ["Home", "Work"]).look(.insetGrouped)
      ListSection("recent", items: ["Harbour", "Museum", "Station"]).look(.separated)
    }
  }

  @Test func onlyTheGroupIsSetIn() {
    let list = HeadlessList(width: 300, height: 400)
    showPlaces(in: list)
    #expect(list.frame(of: "Home", in: "favourites") == rect(20, 10, 260, 44))
    #expect(list.frame(of: "Harbour", in: "recent") == rect(0, 108, 300, 44))
  }
}
