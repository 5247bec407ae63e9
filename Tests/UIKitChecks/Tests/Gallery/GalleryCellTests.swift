#if os(Linux)
import ListwrightUIKit
import Testing

@testable import Gallery
@testable import UIKit

extension UIKitTests {
  @MainActor struct GalleryCellTests {
    @Test func aCellThatCannotGrowLimitsItsText() async {
      var clipped: Set<String> = []
      for page in Page.all {
        let visit = await GalleryTests.Visit(page, by: .controller)
        let lists = [visit.opened.view, visit.opened.side?.view].compactMap { $0 }
        lists.dropFirst().forEach(visit.stage.show)
        await visit.settle()
        let cards = { lists.flatMap { $0.showing(CardView.self) } }
        let heights = Dictionary(grouping: cards(), by: { "\(type(of: $0))" }).mapValues {
          $0.map(\.bounds.height)
        }
        for list in lists { list.traitOverrides.preferredContentSizeCategory = .accessibilityExtraLarge }
        await visit.settle()
        // Cards that larger ones have pushed out of view keep their size while they slide away.
        Runtime.advance(by: 1)
        for card in cards() where card.maximumContentSizeCategory == nil && card.bounds.height < 80 {
          if heights["\(type(of: card))"]?.allSatisfy({ $0 == card.bounds.height }) == true {
            clipped.insert("\(page.name) \(type(of: card))")
          }
        }
      }
      #expect(clipped == [])
    }

    @Test func aLongTitleGivesWayToWhatStandsBesideIt() {
      for card in [MailCell(), MailboxCell(), CompanySummaryCell(), SummaryCell()] as [CardView] {
        let beside = card.row.arrangedSubviews.filter { $0 !== card.texts }
        #expect(
          beside.allSatisfy { $0.compressionResistance.rawValue > card.title.compressionResistance.rawValue })
      }
      let heading = HeadingCell()
      #expect(heading.note.compressionResistance.rawValue < heading.title.compressionResistance.rawValue)
    }

    @Test func aSummaryWithoutAFontFollowsTheTextSize() {
      let cell = SummaryCell()
      cell.configure(with: 1)
      #expect(cell.title.font?.isScalable == true)
    }

    @Test func aCardFollowsTheDirectionThatItsListIsGiven() async {
      let visit = await GalleryTests.Visit(.tags, by: .controller)
      await visit.use("Right to left")
      let cards = visit.opened.view.showing(HeadingCell.self)
      #expect(
        !cards.isEmpty && cards.allSatisfy { $0.row.effectiveUserInterfaceLayoutDirection == .rightToLeft })
    }

    @Test func aBubbleSaysWhoseItIs() {
      let labels = [true, false].map { isMine in
        let cell = BubbleCell()
        cell.configure(with: ChatMessage(id: 0, isMine: isMine, text: "Hello"))
        return cell.accessibilityLabel
      }
      #expect(labels == ["Sent, Hello", "Received, Hello"])
    }
  }
}
#endif
