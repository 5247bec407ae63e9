import Listwright

extension PresentingCase {
  static var actions: [PresentingCase] {
    [
      PresentingCase("of two actions with one title, the one that is chosen runs") { trial in
        await trial.show {
          ListSection("s", items: [Block("a")]).actions { _ in
            RowAction("Move") { trial.events.append("first") }
            RowAction("Move") { trial.events.append("second") }
          }
        }
        for entry in trial.menuEntries(of: "a").reversed() { entry() }
        trial.expect(trial.events, ["second", "first"])
      },
      PresentingCase("an action finds its row in the latest description, or does nothing") { trial in
        await trial.show { recordingSection([Block("a", text: "old")], in: trial) }
        let entry = trial.menuEntries(of: "a").first
        await trial.show { recordingSection([Block("b"), Block("a", text: "new")], in: trial) }
        entry?()
        await trial.show { recordingSection([Block("b")], in: trial) }
        entry?()
        trial.expect(trial.events, ["new"])
      },
      PresentingCase("an action finds its row in the second of two sections with one id") { trial in
        await trial.show {
          recordingSection([Block("a")], in: trial)
          recordingSection([Block("b")], in: trial)
        }
        trial.menuEntries(of: "b").first?()
        trial.expect(trial.events, ["b"])
        trial.expect(trial.takeDiagnostics().map(\.section), ["s"])
      },
    ]
  }

  private static func recordingSection(_ blocks: [Block], in trial: PresentingTrial) -> ListSection<
    Block, Never
  > {
    ListSection("s", items: blocks).actions { block in RowAction("Record") { trial.events.append(block.text) }
    }
  }
}
