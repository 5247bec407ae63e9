import ListwrightTesting
import Testing

/// The samples of the pages on asking and steering a list, its headers and its layouts.
@MainActor
struct SteeringSamples {
  struct Note: Identifiable, Equatable {
    var id: Int
    var sender: String { id < 3 ? "Ada" : "Bo" }
  }

  let list = HeadlessList(width: 400, height: 400)

  @Test func asking() {
    var (offsets, seen, playing): ([Double], [Int], Int?) = ([], [], nil)
    let posts = 0..<100
    list.onScroll = { state in offsets.append(state.offset) }
    list.show {
      ListSection("feed", items: posts)
        .onImpression(fraction: 0.5, seconds: 1) { post in seen.append(post) }
        .onMostVisible { post in playing = post }
    }
    list.scroll(by: 440)
    list.advance(by: 1)
    #expect(offsets.last == 440 && seen == Array(10..<19) && playing == 10)
  }

  @Test func aQuestionThatStays() {
    let question = Note(id: 30)
    list.show { ListSection("chat", items: (0...30).map(Note.init)) }
    list.scroll(to: question.id, in: "chat", at: .start, reservingRoom: true)
    #expect(list.frame(of: 30, in: "chat")?.y == 0)
  }

  @Test func headers() {
    let (mails, initial, names) = ((0..<9).map(Note.init), "A", ["Ada"])
    list.show {
      ListHeader(Title("Inbox"), height: 200, collapsingTo: 56)
      ListSection("today", items: mails)
        .layout(.list(insets: ListInsets(leading: 48)))
        .header(Title("Today"), pinned: true)
        .stickyBadge(size: ListSize(width: 32, height: 32), inset: 8, runsBy: \.sender) { first in
          ListRow(Title(first.sender))
        }
      ListSection(initial, items: names).indexTitle(initial)
    }
    #expect(list.frame(showing: Title("Bo")) == rect(8, 376, 32, 32) && list.indexTitles == ["A"])
  }

  @Test func layouts() {
    var (columns, current) = (4, -1)
    let (offers, photos) = (0..<3, 0..<50)
    list.show {
      ListSection("banner", items: offers)
        .layout(.carousel(width: .fractionalWidth(1), height: .fixed(130), scrolling: .groupPaging))
        .loops()
        .effect { position in ItemEffect(scale: 1 - 0.1 * abs(position)) }
        .onPageChange { offer in current = offer }
      ListSection("photos", items: photos)
        .layout(.grid(columns: columns, height: .aspectRatio(1)))
        .onZoom(columns: 2...8) { columns = $0 }
      ListSection("steps", items: 0..<100).layout(.custom(Staircase(step: 20)))
    }
    list.scrollCarousel(to: 2, in: "banner", at: .start)
    list.pinch(at: point(200, 300), scale: 2)
    #expect(current == 2 && columns == 2)
  }
}
