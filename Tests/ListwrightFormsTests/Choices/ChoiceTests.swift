import ListwrightForms
import ListwrightTesting
import Testing

@MainActor
struct ChoiceTests {
  private struct Trip {
    var extras: Set<String> = ["retired"]
    var seat: String?
    var country: String?
    var home = "Peru"
  }

  private func trip() -> (form: ListForm<Trip>, list: HeadlessList) {
    let countries = ["Algeria", "Côte d’Ivoire", "Germany", "Nigeria", "Niger", "Peru", "South Africa"]
    return showing(Trip()) { form in
      FormSection("s") {
        form.multipleChoice("Extras", \.extras, from: ["bag", "meal"]).required()
        form.segmentedChoice("Seat", \.seat, from: ["aisle", "window"]) { $0.uppercased() }
        form.searchChoice("Country", \.country, from: countries)
        form.searchChoice("Home", \.home, from: countries)
      }
    }
  }

  private func search(in list: HeadlessList) throws -> SearchChoiceRow {
    try #require(list.content(of: \Trip.country, in: "s") as? SearchChoiceRow)
  }

  @Test func severalOptionsAreTickedAndWhatIsNotOnOfferStays() throws {
    let (form, list) = trip()
    let row = try #require(list.visibleItems(MultipleChoiceRow.self).first)
    for index in [1, 0, 7] { row.setOption(index, isChosen: true) }
    #expect(form.model.extras == ["bag", "meal", "retired"])
    list.choose("bag", for: \Trip.extras, in: "s")
    #expect(list.visibleItems(MultipleChoiceRow.self).map(\.description) == ["Extras: meal"])
    row.control.send([0, -1])
    #expect(form.model.extras == ["bag", "retired"])
    form.model.extras = []
    #expect(list.error(under: \Trip.extras, in: "s") == "This is required.")
  }

  @Test func noSegmentIsChosenUntilTheModelHoldsOne() throws {
    let (form, list) = trip()
    let row = try #require(list.visibleItems(SegmentedChoiceRow.self).first)
    #expect(row.control.value == nil)
    list.choose("WINDOW", for: \Trip.seat, in: "s")
    for index in [nil, 2] { row.control.send(index) }
    #expect(form.model.seat == "window")
  }

  @Test(
    arguments: [
      (" GER", ["Germany", "Algeria", "Nigeria", "Niger"], nil), ("niger", ["Niger", "Nigeria"], "Niger"),
      ("cote d'", ["Côte d’Ivoire"], "Côte d’Ivoire"), ("afr  sou\n", ["South Africa"], "South Africa"),
      ("ＰＥ", ["Peru"], "Peru"), ("xyz", [], nil),
    ] as [(String, [String], String?)])
  func typingFindsOptionsAndChoosesOnlyOneThatItNames(text: String, matches: [String], chosen: String?) throws
  {
    let (form, list) = trip()
    list.type(text, into: \Trip.country, in: "s")
    #expect(try search(in: list).matches.map(\.label) == matches)
    #expect(form.model.country == chosen)
    list.leaveField()
    #expect(
      try search(in: list).description == "Country: " + (chosen ?? "\(text) (Choose one of the options.)"))
  }

  @Test func returnPicksTheBestMatchEvenBeforeTheCellHasSeenIt() throws {
    let (form, list) = trip()
    let row = try search(in: list)
    row.control.send("ger")
    row.pressReturn()
    #expect(form.model.country == "Germany" && list.editingItem == ItemKey(\Trip.home, in: "s"))
    #expect(try search(in: list).matches.isEmpty && form.isValid)
  }

  @Test func onlyAnOptionalSearchMayBeEmptied() {
    let (form, list) = trip()
    list.choose("Niger", for: \Trip.country, in: "s")
    #expect(form.model.country == "Niger")
    list.type("", into: \Trip.country, in: "s")
    list.pressReturn()
    list.type("", into: \Trip.home, in: "s")
    #expect(form.model.country == nil && form.model.home == "Peru" && form.errors.map(\.title) == ["Home"])
  }

  @Test func theArrowsSlideAWindowOverTheMatches() {
    var window = MatchWindow(count: 8)
    #expect(window.highlighted == nil && window.shown == 0..<5 && window.countAfter == 3)
    for (steps, highlighted, shown) in [
      (1, 0, 0..<5), (5, 5, 1..<6), (9, 7, 3..<8), (-5, 2, 2..<7), (-9, 0, 0..<5),
    ] {
      window.move(by: steps)
      #expect(window.highlighted == highlighted && window.shown == shown)
    }
  }
}
