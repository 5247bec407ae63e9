import ListwrightTesting
import Observation
import Testing

@MainActor
struct ControllerCostTests {
  @Observable final class Theme {
    var extraRows = 0
    var revision = 0
  }

  final class Log {
    var asked: [Int] = []
    var laidOut = 0
    var stories: [Int: Story] = [:]
  }

  final class Story: SectionController {
    unowned let log: Log
    let theme: Theme
    var context: SectionContext?
    var ownRows = 0
    var sectionCount = 1

    init(log: Log, theme: Theme) { (self.log, self.theme) = (log, theme) }

    func section(for rows: Int, in context: SectionContext) -> some ListComponent {
      let id = context.id as? Int ?? 0
      (self.context, log.stories[id]) = (context, self)
      log.asked.append(id)
      let count = rows + ownRows + theme.extraRows
      return ListBuilder.buildArray(
        (0..<sectionCount).map { [log] part in
          ListSection(id + 1_000 * part, items: 0..<count).layout(.flow).itemSize { _ in
            log.laidOut += 1
            return ListSize(width: 375, height: 50)
          }.listContent
        })
    }
  }

  let list = HeadlessList.sample()
  let log = Log()
  let theme = Theme()

  @ListBuilder func stories(_ rows: [Int], skipping: Bool = false) -> ListContent {
    ListHeader(Title("top"), height: .fixed(10))
    ListPlaceholder(Title("empty"))
    for (id, count) in rows.enumerated() {
      if skipping {
        ControlledSection(id, equatableModel: count) { [log, theme] in Story(log: log, theme: theme) }
      } else {
        ControlledSection(id, model: count) { [log, theme] in Story(log: log, theme: theme) }
      }
    }
  }

  func reset() {
    list.flowDefaults.lineSpacing = 0
    list.settle()
    (log.asked, log.laidOut) = ([], 0)
  }

  @Test(arguments: [false, true])
  func aControllerThatUpdatesItselfCostsItsOwnSection(isObserved: Bool) {
    let rows = Array(repeating: 2, count: 200)
    if isObserved { list.observe { stories(rows) } } else { list.show { stories(rows) } }
    reset()
    log.stories[1]?.ownRows = 1
    log.stories[1]?.context?.update(animated: false)
    #expect(list.frame(of: 0, in: 2)?.y == 260 && list.contentLength == 20_060)
    #expect(log.asked == [1] && log.laidOut == 3)
  }

  @Test func controllersAreStillObservedAfterOneHasUpdatedItself() {
    list.observe(animated: false) { stories([1, 1, 1]) }
    reset()
    log.stories[1]?.context?.update(animated: false)
    list.settle()
    theme.extraRows = 1
    #expect(list.frame(of: 1, in: 2)?.y == 260)
  }

  @Test func aControllerThatChangesItsSectionsOrEmptiesTheListIsAskedOnce() {
    list.show { stories([1, 0]) }
    reset()
    log.stories[0]?.sectionCount = 2
    log.stories[0]?.context?.update(animated: false)
    #expect(list.frame(of: 0, in: 1_000)?.y == 60 && log.asked == [0])
    log.stories[0]?.ownRows = -1
    log.stories[0]?.context?.update(animated: false)
    #expect(list.frame(showing: Title("empty"))?.y == 10 && log.asked == [0, 0])
    log.stories[1]?.ownRows = 1
    log.stories[1]?.context?.update(animated: false)
    #expect(list.frame(showing: Title("empty")) == nil && list.frame(of: 0, in: 1)?.y == 10)
  }

  @Test func controllersWithEqualModelsAreSkippedIfTheAppOptsIn() {
    var rows = Array(repeating: 2, count: 200)
    list.show { stories(rows, skipping: true) }
    reset()
    rows[0] = 3
    list.show(animated: false) { stories(rows, skipping: true) }
    #expect(list.frame(of: 0, in: 1)?.y == 160 && log.asked == [0] && log.laidOut == 3)
    list.show(animated: false) { stories(rows + [1], skipping: true) }
    #expect(list.contentLength == 20_110 && log.asked == [0, 200])
  }

  @Test func aSkippedControllerIsAskedAgainWhenWhatItReadChanges() {
    list.observe(animated: false) {
      let _ = theme.revision
      stories([1, 1], skipping: true)
    }
    reset()
    theme.revision += 1
    list.settle()
    #expect(log.asked.isEmpty)
    theme.extraRows = 1
    #expect(list.frame(of: 1, in: 1)?.y == 160)
  }
}
