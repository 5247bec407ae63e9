import Listwright

extension PresentingCase {
  static var diagnostics: [PresentingCase] { settings + releasing }

  private static var settings: [PresentingCase] {
    [
      PresentingCase("a section spacing that is not a length is reported, and zero is used") { trial in
        for (spacing, y) in [(20.0, 70.0), (-5, 50)] {
          trial.subject.list?.sectionSpacing = spacing
          await trial.show {
            ListSection("first", items: [Block("a")])
            ListSection("second", items: [Block("b")])
          }
          trial.expect(trial.frame("b")?.y, y)
        }
        trial.expect(Set(trial.takeDiagnostics().map(\.cause)), ["sectionSpacing is -5.0, so 0 is used."])
      },
      PresentingCase("onKey is either called or reported") { trial in
        await trial.show {
          ListSection("s", items: [Block("a")]).onKey { block, _ in
            trial.events.append(block.id)
            return true
          }
        }
        if let input = (trial.subject.list as? any HostedList)?.engine.input {
          input.setHasKeyboardFocus(true)
          _ = input.handle(Keystroke(.right), entersList: false)
        }
        let isReported = trial.takeDiagnostics().contains { $0.section == "s" && $0.mentions("onKey") }
        trial.expect(trial.events, isReported ? [] : ["a"])
      },
      transitionCase(of: "a section") { _, blocks in ListSection("s", items: blocks).transition(.slideAcross)
      },
      transitionCase(of: "a row") { _, blocks in
        ListSection("s", items: blocks) { ListRow($0).transition(.slideAcross) }
      },
      transitionCase(of: "the list") { list, blocks in
        list.animation.transition = .slideAcross
        return ListSection("s", items: blocks)
      },
    ]
  }

  private static var releasing: [PresentingCase] {
    // Each repeated id gives one diagnostic.
    let repeats = Block.numbered([1, 1, 2, 2])
    return [
      PresentingCase("a list that is kept gives every diagnostic") { trial in
        await trial.show { ListSection("s", items: repeats) }
        trial.expect(trial.takeDiagnostics().map(\.item), ["1", "2"])
      },
      PresentingCase("a list that is released inside configure gives no diagnostic") { trial in
        weak var list: (any ListPresenting)?
        list = trial.subject.list
        list?.show {
          ListSection("s", items: repeats).configure((any BlockCell).self) { _, _ in
            trial.subject.releaseList()
          }
        }
        await trial.wait { list == nil }
        trial.expect(trial.takeDiagnostics(), [])
      },
      PresentingCase("a list that is released inside onDiagnostic gives no other") { trial in
        weak var list: (any ListPresenting)?
        list = trial.subject.list
        list?.onDiagnostic = { _ in
          trial.events.append("diagnostic")
          trial.subject.releaseList()
        }
        list?.show { ListSection("s", items: repeats) }
        await trial.wait { list == nil }
        trial.expect(trial.events, ["diagnostic"])
      },
    ]
  }

  /// Makes a case in which `section` asks for new rows to slide in from the side.
  private static func transitionCase(
    of owner: String, section: @escaping @MainActor (any ListPresenting, [Block]) -> ListSection<Block, Never>
  ) -> PresentingCase {
    PresentingCase("the transition of \(owner) is either played or reported") { trial in
      guard let list = trial.subject.list else { return trial.expect("no list", "a list") }
      await trial.show { section(list, [Block("old")]) }
      list.show { section(list, [Block("old"), Block("new")]) }
      await trial.wait { trial.frame("new") != nil }
      let isPlayed = trial.frame("new")?.x != 0
      trial.expect(trial.takeDiagnostics().contains { $0.mentions("transitions") }, !isPlayed)
    }
  }
}

extension ListDiagnostic {
  fileprivate func mentions(_ word: String) -> Bool {
    cause.split { !$0.isLetter }.contains { $0 == word }
  }
}
