import Listwright

extension PresentingCase {
  static var appearances: [PresentingCase] {
    [
      PresentingCase("appearing and disappearing alternate, with a section's around its items'") { trial in
        for ids in [[1, 2], [2, 3], []] {
          await trial.show {
            ListSection("s", items: Block.numbered(ids))
              .onAppear { trial.events.append("+\($0.id)") }.onDisappear { trial.events.append("-\($0.id)") }
              .onSectionAppear { trial.events.append("+s") }.onSectionDisappear { trial.events.append("-s") }
          }
        }
        trial.expect(trial.events, ["+s", "+1", "+2", "-1", "+3", "-2", "-3", "-s"])
      },
      PresentingCase("a section that has only a header appears and disappears with it") { trial in
        await trial.show {
          ListSection("empty", items: [Block]()).header(Block("header"))
            .onSectionAppear { trial.events.append("+") }.onSectionDisappear { trial.events.append("-") }
          ListSection("s", items: Block.numbered(0..<100)).layout(.list(height: .fixed(50)))
        }
        trial.expect(trial.events, ["+"])
        trial.subject.scroll(by: 1_000)
        await trial.wait { trial.events == ["+", "-"] }
        trial.subject.scroll(by: -1_000)
        await trial.wait { trial.events == ["+", "-", "+"] }
        await trial.show { ListSection("s", items: Block.numbered(0..<100)) }
        trial.expect(trial.events, ["+", "-", "+", "-"])
      },
    ]
  }
}
