import Listwright

extension PresentingCase {
  static var cells: [PresentingCase] {
    [
      PresentingCase("a cell is configured again only for new content, and set up for every description") {
        trial in
        for (name, text) in [("first", "old"), ("second", "new")] {
          await trial.show {
            ListSection("s", items: [Block("same"), Block("changed", text: text)])
              .configure((any BlockCell).self) { _, block in trial.events.append("\(name) \(block.id)") }
          }
        }
        trial.expect(trial.subject.drawn.map { $0.cell.record.timesConfigured }, [1, 2])
        trial.expect(trial.subject.drawn.map { $0.cell.record.state?.isSelected }, [false, false])
        trial.expect(Set(trial.events), ["first same", "first changed", "second same", "second changed"])
      },
      PresentingCase("new content cancels the work that a cell started for the old") { trial in
        await trial.show { ListSection("s", items: [Block("a")]) }
        trial.cell("a")?.startEndlessWork(
          onCancel: { trial.events.append("cancelled") }, then: { trial.events.append("finished") })
        await trial.show { ListSection("s", items: [Block("a")]) }
        trial.expect(trial.events, [])
        await trial.show { ListSection("s", items: [Block("a", text: "new")]) }
        await trial.wait { !trial.events.isEmpty }
        trial.expect(trial.events, ["cancelled"])
      },
      PresentingCase("a configure step for another type of cell is skipped, with a diagnostic") { trial in
        await trial.show {
          ListSection("s", items: [Block("a")]).configure(String.self) { _, _ in trial.events.append("ran") }
        }
        trial.expect(trial.events, [])
        trial.expect(Set(trial.takeDiagnostics().map(\.item)), ["a"])
      },
      PresentingCase("a row that has no cell keeps its place") { trial in
        await trial.show {
          ListSection("text", items: ["no cell"]).layout(.list(height: .fixed(30)))
          ListSection("s", items: [Block("a")])
        }
        trial.expect(trial.frame("a")?.y, 30)
        // A list with no screen needs no cells, and so reports nothing.
        trial.expect(
          trial.takeDiagnostics().filter { !$0.cause.hasPrefix("No cell is registered for String") }, [])
      },
    ]
  }
}
