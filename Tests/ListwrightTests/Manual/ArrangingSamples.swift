import ListwrightTesting
import Observation
import Testing

/// Headers and layouts as an app writes them, with the samples of docs/layouts.md that have no picture.
@MainActor
struct ArrangingSamples {
  typealias Photo = LayoutGuide.Photo

  @MainActor @Observable final class Zoom {
    var columns = 4
  }

  let list = HeadlessList(width: 400, height: 400)
  let mailbox = Mailbox()
  let photos = LayoutGuide.photos

  @Test func aHeaderCollapses() {
    list.show {
      ListHeader("Inbox", height: 200, collapsingTo: 56)
      ListSection("inbox", items: mailbox.mails)
    }
    list.scroll(by: 300)
    #expect(list.frame(showing: "Inbox") == rect(0, 0, 400, 56))
  }

  @Test func aBadgeStandsBesideTheAdverts() {
    for index in 2...4 { mailbox.mails[index].isAdvert = true }
    list.show {
      ListSection("inbox", items: mailbox.mails)
        .layout(.list(insets: ListInsets(leading: 48)))
        .stickyBadge(size: ListSize(width: 32, height: 32), inset: 8, runsBy: \.isAdvert) { first in
          first.isAdvert ? ListRow("Ad") : nil
        }
    }
    #expect(list.frame(showing: "Ad") == rect(8, 88, 32, 32))
  }

  @Test func theIndexHasEachInitial() {
    let names = ["A": ["Ada", "Alan"], "G": ["Grace"]]
    list.show {
      for initial in names.keys.sorted() {
        ListSection(initial, items: names[initial] ?? []).indexTitle(initial)
      }
    }
    #expect(list.indexTitles == ["A", "G"])
  }

  @Test func aBannerReportsItsPage() {
    var current: Photo?
    list.show {
      ListSection("banner", items: photos)
        .layout(.carousel(width: .fractionalWidth(1), height: .fixed(130), scrolling: .groupPaging))
        .loops()
        .effect { position in ItemEffect(scale: 1 - 0.1 * abs(position)) }
        .onPageChange { photo in current = photo }
    }
    list.scrollCarousel(to: 2, in: "banner", at: .start)
    list.settle()
    #expect(current?.id == 2)
  }

  @Test func aPinchHalvesTheColumns() {
    let zoom = Zoom()
    list.observe { [photos] in
      ListSection("photos", items: photos)
        .layout(.grid(columns: zoom.columns, height: .aspectRatio(1)))
        .onZoom(columns: 2...8) { zoom.columns = $0 }
    }
    list.pinch(at: point(150, 150), scale: 2)
    #expect(zoom.columns == 2)
  }

  @Test func aStaircaseStepsAcross() {
    list.show {
      ListSection("steps", items: 0..<100).layout(.custom(Staircase(step: 20)))
    }
    #expect(list.frame(of: 2, in: "steps") == rect(40, 88, 200, 44))
  }
}
