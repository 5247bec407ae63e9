import ListwrightTesting
import Observation
import Testing

@MainActor
struct ObserveTests {
  @Observable final class Model {
    var items = messages("a")
    var unread = 0
  }

  let list = HeadlessList.sample()
  let model = Model()

  @Test func manyChangesAreShownOnceAndUnreadValuesNever() {
    var builds = 0
    let model = model
    func items() -> [Message] {
      builds += 1
      return model.items
    }
    list.observe { ListSection("s", items: items()) }
    #expect(list.visibleIDs == ["a"])
    for id in ["b", "c", "d"] { model.items.append(Message(id)) }
    #expect(list.visibleIDs == ["a", "b", "c", "d"] && builds == 2)
    model.unread += 1
    list.settle()
    #expect(builds == 2)
    model.items = []
    #expect(list.visibleIDs.isEmpty)
  }

  @Test func showEndsTheObservationAndAppendDoesNot() {
    list.observe { [model] in ListSection("s", items: model.items) }
    list.append { ListSection("t", items: messages("z")) }
    list.settle()
    model.items = messages("b")
    #expect(list.visibleIDs == ["b", "z"])
    list.show(messages("x"))
    list.settle()
    model.items = messages("c")
    #expect(list.visibleIDs == ["x"])
  }

  @Test func aRefusedDescriptionLeavesTheObservationRunning() {
    list.observe { [model] in ListSection("s", items: model.items) }
    list.settle()
    list.show { ListSection("s", items: 0..<Int.max) }
    list.settle()
    model.items = messages("b")
    #expect(list.visibleIDs == ["b"])
  }

  @Test func aChangeAsksTheHostForAPass() async {
    var requests = 0
    list.observe { [model] in ListSection("s", items: model.items) }
    list.settle()
    list.presentation.onChange = { requests += 1 }
    model.items = []
    await wait { requests > 0 }
    #expect(requests == 1)
  }
}
