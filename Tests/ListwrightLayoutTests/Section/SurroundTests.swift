import ListwrightLayout
import Testing

struct SurroundTests {
  private func section(
    _ boundaries: [LayoutBoundary], count: Int = 2, backgrounds: [LayoutBackground] = [],
    views: [LayoutInput.Supplementary] = [.view("edge")]
  ) -> Laid {
    let layout = SectionLayout.compositional(
      spacing: 5, insets: ListInsets(all: 10), boundaries: boundaries, backgrounds: backgrounds
    ) { LayoutItem(height: 50) }
    return Laid(layout, count: count, width: 300, views: views)
  }

  @Test func aBoundaryViewAddsItsHeightOutsideTheInsetsAndKeepsInsideThoseAtTheSides() {
    let laid = section([LayoutBoundary("edge", at: .top)])
    #expect(laid.measure(laid.slot("edge"), height: 30))
    #expect([laid["edge"], laid[0]] == [rect(10, 0, 280, 30), rect(10, 40, 280, 50)])
    let wide = section([LayoutBoundary("edge", height: 20, at: .bottom, followsInsets: false)])
    #expect(wide["edge"] == rect(0, 125, 300, 20))
  }

  @Test func aViewThatDoesNotExtendTheBoundaryLiesOverTheItems() {
    let laid = section([
      LayoutBoundary("edge", width: 40, height: 20, at: .topTrailing, extendsBoundary: false)
    ])
    #expect(laid["edge"] == rect(250, 0, 40, 20))
    #expect(laid.length == 125)
  }

  @Test func aViewAtASideNarrowsTheItems() {
    let laid = section([LayoutBoundary("edge", width: 40, height: 25, at: .leading)])
    #expect([laid["edge"], laid[0]] == [rect(10, 50, 40, 25), rect(50, 10, 240, 50)])
  }

  @Test func anEmptySectionShowsItsHeaderAndFooterTouchingOnItsBackground() {
    let laid = section([], count: 0, views: [.header(30), .footer(20), .view(.background)])
    #expect([laid[.footer], laid[.background]] == [rect(0, 30, 300, 20), rect(0, 0, 300, 50)])
    #expect(section([], count: 0, views: [.view(.background)])[.background] == nil)
  }

  @Test func aPinnedHeaderStopsAtTheFooterAndAPinnedFooterAtTheHeader() {
    let laid = section([], views: [.header(30, pinned: true), .footer(20, pinned: true)])
    #expect(laid.elements(along: 70...71).map(\.pin) == [.start(limit: 155), nil, .end(limit: 30)])
  }

  @Test func aCompositionalBackgroundCoversTheSectionLessItsOwnInsets() {
    let laid = section(
      [], backgrounds: [LayoutBackground(insets: ListInsets(all: 4))],
      views: [.header(30), .view(.background)])
    #expect(laid[.background] == rect(4, 4, 292, 147))
    #expect(laid.elements(along: 0...200).first?.layer == .background)
  }

  @Test func aPresetsBackgroundCoversOnlyTheItems() {
    let laid = Laid(.list(insets: ListInsets(all: 10)), count: 2, views: [.header(30), .view(.background)])
    #expect(laid[.background] == rect(10, 40, 355, 88))
  }

  @Test func aHeaderKeepsItsMeasurementWhenTheLayoutChanges() {
    let laid = Laid(.list, count: 0, views: [.header()])
    laid.measure(laid.slot(.header), height: 71)
    #expect(laid.updated(count: 0, surviving: []) { $0.layout = .flow }.length == 71)
  }

  @Test func aLayoutCanBeAFunctionOfTheContainer() {
    let layout = SectionLayout.adaptive { $0.size.width > 500 ? .grid(columns: 2) : .list }
    #expect([400, 600].map { Laid(layout, count: 2, width: $0).length } == [88, 44])
  }
}
