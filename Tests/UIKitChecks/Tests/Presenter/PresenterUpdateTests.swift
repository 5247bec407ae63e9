import ListwrightUIKit
import Observation
import SeededRandom
import Testing
import UIKit

extension UIKitTests {
  @MainActor struct PresenterUpdateTests {
    @Observable final class Model {
      var ids = [1]
    }

    let list = PresenterFixture()

    func section(_ id: String, _ ids: [Int]) -> some ListComponent {
      ListSection(id, items: notes(ids), cell: NoteView.self)
    }

    @Test func anyDescriptionMayFollowAnyOther() async {
      var random = SeededRandom(seed: 3)
      list.presenter.checksIdentity = false
      for round in 0..<150 {
        let shelves = randomShelves(&random)
        await list.show(animated: round % 10 == 0) {
          for shelf in shelves {
            ListSection(shelf.model.id, items: shelf.items) { note in
              note.text == "0"
                ? ListRow(OtherNoteView.self, note) : ListRow(NoteView.self, note).height(.fixed(12))
            }
            .header(NoteView.self, shelf.model.text == "0" ? nil : shelf.model)
            .layout(shelf.model.text == "1" ? .grid(columns: 2) : .list)
          }
        }
        let expected = shelves.flatMap { ($0.model.text == "0" ? [] : [$0.model]) + $0.items }
        let views = list.view.showing(NoteView.self)
        #expect(views.map(\.note) == expected, "round \(round)")
        #expect(views.allSatisfy { ($0 is OtherNoteView) == ($0.note?.text == "0") })
      }
      #expect(list.diagnostics.isEmpty)
    }

    @Test func theLatestWinsAndEveryCompletionIsCalledOnce() async {
      await list.show { section("s", [1, 2, 3]) }
      var ended: [Int] = []
      list.presenter.show {
        section("s", [1, 3])
      } completion: {
        ended.append(1)
      }
      await list.stage.step()
      list.presenter.show {
        section("s", [3, 4])
      } completion: {
        ended.append(2)
      }
      list.presenter.show {
        section("s", [4])
      } completion: {
        ended.append(3)
      }
      await list.stage.wait { ended.count == 3 }
      #expect(ended == [1, 2, 3] && list.view.shownNotes == [4])
    }

    @Test func aCellMayShowSomethingElseWhileItIsSetUp() async {
      await list.show {
        ListSection("s", items: notes([1, 2]), cell: NoteView.self)
          .configure { _, _ in list.presenter.show { section("s", [1]) } }
      }
      await list.stage.wait { list.view.shownNotes == [1] }
    }

    @Test func offScreenItCompletesAndShowsLater() async {
      await list.show { section("s", [1, 2]) }
      list.view.removeFromSuperview()
      await list.show(animated: true) {
        ListSection("s", items: [Note(id: 3, height: 120)], cell: NoteView.self)
      }
      list.stage.show(list.view)
      await list.stage.wait { list.view.place(ofNote: 3) == rect(0, 0, 375, 120) }
    }

    @Test func anItemKeepsItsViewAcrossSectionsAndLayouts() async throws {
      await list.show { section("s", [1, 2]) }
      let view = try #require(list.view.noteView(2))
      await list.show(animated: true) {
        section("s", [1])
        section("t", [2])
      }
      #expect(list.view.noteView(2) === view)
      await list.show(animated: true) {
        ListSection("t", items: notes([1, 2]), cell: NoteView.self).layout(
          .grid(columns: 3, height: .fixed(20)))
      }
      #expect(list.view.noteView(2) === view && view.configured == 1)
      #expect(list.view.place(of: view) == rect(125, 0, 125, 20))
      #expect(view.states.last?.targetSize == ListSize(width: 125, height: 20))
    }

    @Test func aChangeOfLayoutAloneMovesTheCells() async {
      await list.show { section("s", [1, 2]) }
      await list.show(animated: true) {
        ListSection("s", items: notes([1, 2]), cell: NoteView.self).layout(
          .list(height: .fixed(30), spacing: 5))
      }
      #expect(list.view.place(ofNote: 2) == rect(0, 35, 375, 30))
    }

    @Test func newContentKeepsTheViewAndIsMeasuredAgain() async throws {
      func show(height: Double) async {
        await list.show {
          ListSection("s", items: [Note(id: 1, height: height), Note(id: 2)], cell: NoteView.self)
            .header(NoteView.self, Note(id: 0, height: height))
        }
      }
      await show(height: 20)
      let views = list.view.showing(NoteView.self)
      await show(height: 40)
      #expect(list.view.showing(NoteView.self) == views)
      #expect(views.map(\.configured) == [2, 2, 1])
      #expect(list.view.place(ofNote: 2) == rect(0, 80, 375, 50))
    }

    @Test func aNewTypeOfHeaderReplacesTheView() async {
      await list.show {
        ListSection("s", items: notes([1]), cell: NoteView.self).header(NoteView.self, Note(id: 0))
      }
      await list.show {
        ListSection("s", items: notes([1]), cell: NoteView.self).header(OtherNoteView.self, Note(id: 0))
      }
      #expect(list.view.noteView(0) is OtherNoteView && list.view.shownNotes == [0, 1])
    }

    @Test func tooManyItemsAreRefusedAndTheLastDescriptionStays() async {
      await list.show { section("s", [1]) }
      await list.show { ListSection("s", items: 0...1_000_000) }
      #expect(
        list.view.shownNotes == [1] && list.diagnostics.map { $0.cause.contains("1,000,000") } == [true])
    }

    @Test func itAppendsAndObserves() async {
      let model = Model()
      list.presenter.observe { section("s", model.ids) }
      list.presenter.append { section("t", [9]) }
      await list.stage.wait { list.view.shownNotes == [1, 9] }
      model.ids = [2, 1]
      await list.stage.wait { list.view.shownNotes == [2, 1, 9] }
    }

    @Test func thePlaceholderShowsWhileThereIsNoItem() async {
      let own = UIView()
      list.view.backgroundView = own
      for ids in [[], [1], []] {
        await list.show {
          section("s", ids)
          ListPlaceholder(NoteView.self, Note(id: -1))
        }
        #expect(list.view.shownNotes == (ids.isEmpty ? [-1] : ids))
        #expect((list.view.backgroundView === own) == !ids.isEmpty)
      }
    }

    @Test func aReleasedPresenterKeepsNothingAndCallsNothing() async {
      var presenter: CollectionViewPresenter? = CollectionViewPresenter(list.view)
      weak var watched: Model?
      var calls = 0
      do {
        let model = Model()
        watched = model
        await list.stage.finish { done in
          presenter?.show(
            {
              ListSection("s", items: notes(0..<100), cell: NoteView.self)
                .onSelect { _ in model.ids = [] }.onDisappear { _ in calls += 1 }
            }, completion: done)
        }
      }
      presenter?.show {
        section("s", [1])
      } completion: { [watched] in
        // Once the model has gone, so has this closure, and it can no longer be called.
        _ = watched
        calls += 1
      }
      presenter = nil
      list.view.contentOffset.y = 1_000
      await list.stage.step()
      await list.stage.wait { watched == nil }
      #expect(calls == 0)
    }
  }
}
