import Foundation
import ListwrightTesting
import Observation
import Testing

/// The samples of docs/actions.md on dragging.
@MainActor
struct DragAndDropSamples {
  struct Card: Identifiable, Equatable {
    let id = UUID()
    var title: String
  }

  @MainActor @Observable final class Board {
    var cards = ["Plan", "Build", "Test", "Ship"].map { Card(title: $0) }
    var lanes = [Lane(id: "Now"), Lane(id: "Next")]
    var filed: [String: [Card]] = [:]
  }

  @MainActor func showCards(of board: Board, in list: some ListPresenting) {
    list.observe {
      ListSection("cards", items: board.cards)
        .onMove { move in move.apply(to: &board.cards) }
    }
  }

  struct Lane: Identifiable {
    let id: String
    var cards: [Card] = []
  }

  @MainActor func showLanes(of board: Board, in list: some HostedList) {
    list.observe {
      for lane in board.lanes {
        ListSection(lane.id, items: lane.cards).header(lane.id)
          .onMoveSection { move in move.apply(to: &board.lanes) }
      }
    }
  }

  @MainActor func showFiling(of board: Board, in list: some HostedList, folders: some HostedList) {
    list.observe {
      ListSection("cards", items: board.cards)
        .dragsOut(text: { card in card.title })
        .onInsert(of: String.self) { texts, successor in
          let index = board.cards.firstIndex { $0.id == successor?.id } ?? board.cards.count
          board.cards.insert(contentsOf: texts.map { Card(title: $0) }, at: index)
        }
    }
    folders.show {
      ListSection("folders", items: ["Later", "Done"]).onDrop(of: Card.self) { cards, folder in
        board.cards.removeAll(where: cards.contains)
        board.filed[folder, default: []] += cards
      }
    }
  }

  let list = HeadlessList(width: 300, height: 400)
  let folders = HeadlessList(width: 200, height: 400)
  let board = Board()
  var titles: [String] { board.cards.map(\.title) }

  @Test func aDragCarriesTheSelection() {
    showCards(of: board, in: list)
    list.selectionMode = .multiple
    list.selection = Set([0, 2].map { ItemKey(board.cards[$0].id, in: "cards") })
    list.beginDrag(board.cards[0].id, in: "cards")
    list.drag(to: point(100, 250))
    list.drop()
    #expect(titles == ["Build", "Ship", "Plan", "Test"])
  }

  @Test func keysAndAssistiveTechnologiesMoveARow() {
    showCards(of: board, in: list)
    list.tap(board.cards[0].id, in: "cards")
    list.press(Keystroke(.down, modifiers: .alt))
    #expect(titles == ["Build", "Plan", "Test", "Ship"])
    #expect(list.assistiveActions(for: board.cards[1].id, in: "cards") == ["Move up", "Move down"])
  }

  @Test func aCardIsDroppedOntoAFolderInAnotherList() {
    showFiling(of: board, in: list, folders: folders)
    list.beginDrag(board.cards[1].id, in: "cards")
    #expect(list.draggedTexts == ["Build"])
    folders.beginDrag(from: list)
    folders.drag(to: point(100, 66))
    #expect(folders.state(of: "Done", in: "folders")?.isDropTarget == true)
    folders.drop()
    #expect(titles == ["Plan", "Test", "Ship"] && board.filed["Done"]?.map(\.title) == ["Build"])
  }

  @Test func textFromAnotherAppIsInsertedAtTheMarker() {
    showFiling(of: board, in: list, folders: folders)
    list.beginDrag(text: "Sketch")
    list.drag(to: point(100, 46))
    #expect(list.dropMarker != nil)
    list.drop()
    #expect(titles == ["Plan", "Sketch", "Build", "Test", "Ship"])
  }

  @Test func aLaneIsMovedByItsHeader() {
    showLanes(of: board, in: list)
    list.beginDrag(ofSection: "Now")
    list.drag(to: point(100, 300))
    list.drop()
    #expect(board.lanes.map(\.id) == ["Next", "Now"])
  }
}
