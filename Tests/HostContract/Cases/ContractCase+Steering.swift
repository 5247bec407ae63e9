import Listwright

extension ContractCase {
  static var steering: [ContractCase] {
    [
      ContractCase("the list answers with what the platform shows") { trial in
        var offsets: [Double] = []
        trial.show(Block.numbered(0..<50))
        trial.list.onScroll = { offsets.append($0.offset) }
        trial.scroll(by: 120)
        trial.expect(trial.list.offset, trial.host.offset)
        trial.expect(offsets.last, 120)
        trial.expect(trial.list.scrollState.velocity, 0)
        trial.expect(trial.list.visibleItems(Block.self).map(\.text), trial.texts)
        trial.expect(trial.list.frame(of: "3", in: "s"), trial.frame("3"))
        trial.expect(trial.list.cell(for: "3", in: "s") === trial.cell("3"), true)
        trial.expect(trial.list.item(at: ListPoint(x: 10, y: 40)), ItemKey("3", in: "s"))
        trial.expect(trial.list.visibleFraction(of: "2", in: "s"), 0.6)
      },
      ContractCase("reserved room is in the platform's scroller, and shrinks as the answer grows") { trial in
        var landings: [Bool] = []
        trial.list.gravity = .end
        trial.show(Block.numbered(0..<21))
        trial.list.scroll(to: "20", in: "s", at: .start, reservingRoom: true, animated: true) {
          landings.append($0)
        }
        trial.expect(trial.frames.map(\.y), [0])
        trial.expect(trial.host.contentLength - trial.host.offset, 400)
        trial.show(Block.numbered(0..<21) + [Block("answer", height: 500)], animated: true)
        trial.expect(trial.frames.map(\.y), [0, 50])
        trial.expect(trial.host.contentLength - trial.host.offset, 550)
        trial.expect(landings, [true])
      },
      ContractCase("an effect scales and moves the platform's view") { trial in
        trial.list.show {
          ListSection("s", items: Block.numbered(0..<1, height: 100)).effect { _ in
            ItemEffect(scale: 0.5, offset: ListPoint(x: 5, y: 10))
          }
        }
        trial.expect(trial.frames, [ListRect(x: 80, y: 35, width: 150, height: 50)])
        trial.show(Block.numbered(0..<1, height: 100))
        trial.expect(trial.frames, [ListRect(x: 0, y: 0, width: 300, height: 100)])
      },
      ContractCase("a list that snaps goes on to a row") { trial in
        trial.list.snapping = .items
        trial.show(Block.numbered(0..<50))
        trial.scroll(by: 120)
        trial.expect(trial.frame("3")?.y, 0)
      },
      ContractCase("a header collapses, and its cell is told") { trial in
        trial.list.show {
          ListHeader(Block("top"), height: 160, collapsingTo: 60)
          ListSection("s", items: Block.numbered(0..<50))
        }
        trial.scroll(by: 25)
        trial.expect(trial.frame("top"), ListRect(x: 0, y: 0, width: 300, height: 135))
        trial.expect(trial.cell("top")?.record.state?.collapsedFraction, 0.25)
      },
    ]
  }
}
