import ListwrightSwiftUI
import Testing
import UIKit

@testable import Samples

extension UIView {
  /// The text of each list cell that shows, in reading order.
  var shownTexts: [String?] {
    showing(UICollectionViewListCell.self).map {
      ($0.contentConfiguration as? UIListContentConfiguration)?.text
    }
  }
}

extension UIKitTests {
  @MainActor struct GuideTests {
    let screen = SwiftUIStage()
    let collectionView = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())

    var stage: Stage { screen.stage }

    @Test func aListGoesInAnyViewOrIsAControllersOwn() async {
      for controller in [NamesController(), NamesListController()] {
        stage.window.rootViewController = controller
        await stage.wait { controller.view.showing(NameCell.self).map(\.text) == ["Ada", "Grace"] }
      }
    }

    @Test func theReadmesScreensShowAndRespond() async {
      let controller = ContactList()
      let list = controller.list
      stage.show(controller.view)
      controller.contacts = [Contact(id: 1, name: "Ada")]
      await stage.wait { list.shownTexts == ["Ada"] }

      showPosts([Post(id: 1, text: "Hello", comments: ["First", "Second"])], in: list)
      await stage.wait { list.showing(NameCell.self).map(\.text) == ["Hello"] }
      await stage.settle()
      stage.press(100, 5)([])
      await stage.wait { list.showing(NameCell.self).map(\.text) == ["Hello", "First", "Second"] }

      list.show { About {} }
      await stage.wait { list.visibleItems(TextRow.self).map(\.title) == ["Version", "Credits"] }
    }

    @Test func aScreenIsTheSameAfterEachStepOfItsMove() async {
      let (presented, moved) = (PresentedContactsController(), ContactsController())
      let contacts = [Contact(id: 1, name: "Ada"), Contact(id: 2, name: "Grace")]
      (presented.contacts, moved.contacts) = (contacts, contacts)
      for view in [presented.view, moved.view] as [UIView] {
        stage.show(view)
        await stage.wait { view.shownTexts == ["Ada", "Grace"] }
        #expect(view.showing(ContactCell.self).map(view.place(of:)).last == rect(0, 52, 375, 52))
      }
      (presented.view as? UICollectionView)?.tapAsUser(IndexPath(item: 1, section: 0))
      stage.press(100, 60)([])
      await stage.wait { [presented.title, moved.title] == ["Grace", "Grace"] }
    }

    @Test func aPresenterShowsConfigurationsInEitherLayout() async {
      stage.show(collectionView)
      let presenter = presentNames(in: collectionView)
      await stage.wait { collectionView.shownTexts == ["Ada", "Grace"] }
      useApplesList(in: presenter)
      await stage.settle()
      #expect(collectionView.shownTexts == ["Ada", "Grace"] && presenter.sectionProvider != nil)
    }

    @Test func theStandAlonePartsWork() async {
      collectionView.collectionViewLayout = makeGridLayout { _ in 2 }
      let source = ShopDataSource(collectionView)
      stage.show(collectionView)
      for names in [["Fig", "Lime"], ["Lime", "Pear"]] {
        source.show(names.map(Product.init))
        await stage.wait { collectionView.shownTexts == names }
      }
      #expect(collectionView.visibleCells.allSatisfy { $0.bounds.width == 183.5 })
    }

    @Test func theInboxIsSelectedAndRefreshed() async throws {
      let inbox = Inbox()
      await screen.show(inbox)
      let list = try #require(stage.window.all(ListScrollView.self).first)
      #expect(list.selectionMode == .multiple && list.frame(of: 1, in: "inbox") != nil)
      list.refresh()
      await stage.wait { !list.isRefreshing }
      await screen.show(inbox)
      list.scroll(toEdge: .start)
      await stage.wait { list.frame(of: 1_001, in: "inbox") != nil }
    }

    @Test func aListCellShowsItsDeleteControlInEditMode() async {
      let list = ListScrollView(frame: .zero)
      stage.show(list)
      list.show { ListSection("tasks", items: ["Sow"], cell: TaskCell.self) }
      for isEditing in [false, true, false] {
        list.isEditing = isEditing
        await stage.settle()
        #expect(list.showing(TaskCell.self).map(\.accessories.count) == [isEditing ? 1 : 0])
      }
    }

    @Test func aFormIsOneView() async {
      await screen.show(AccountForm())
      #expect(stage.window.all(UITextField.self).map(\.accessibilityLabel) == ["Name"])
    }

    #if os(Linux)
    @Test func aTapOpensAChapter() async throws {
      let chapters = Chapters()
      await screen.show(chapters)
      let list = try #require(stage.window.all(ListScrollView.self).first)
      list.engine.input.press(at: ListPoint(x: 50, y: 100))
      list.engine.input.release(at: ListPoint(x: 50, y: 100), modifiers: .touch)
      #expect(screen.text(of: chapters) == "The text of chapter 3")
    }

    @Test func aConversationLoadsItsHistoryAndOpensAtItsEnd() async throws {
      let room = Room()
      let chat = Conversation(room: room) { _ in }
      await screen.show(chat)
      await stage.wait { room.messages.count == 200 }
      await screen.show(chat)
      let list = try #require(stage.window.all(ListScrollView.self).first)
      #expect(list.isAtEnd && list.frame(of: 200, in: "chat") != nil)
    }

    @Test func aTableIsEditedAndUndone() async throws {
      let parts = Stored([Part(id: 1, name: "Nut", stock: 5)])
      let stock = Stock(parts: parts.binding)
      await screen.show(stock)
      let list = try #require(stage.window.all(ListScrollView.self).first)
      let row = try #require(list.frame(of: 1, in: "parts"))
      for _ in 0..<2 {
        stage.press(20, row.y + 10)([])
        await stage.settle()
      }
      let field = try #require(list.showing(UITextField.self).first)
      field.text = ""
      field.insertText("Bolt")
      field.pressReturn()
      await screen.show(stock)
      #expect(parts.value.map(\.name) == ["Bolt"])
      screen.buttons["Undo"]?()
      #expect(parts.value.map(\.name) == ["Nut"])
    }

    @Test func aButtonScrollsThroughTheProxy() async {
      await screen.show(Lines())
      screen.buttons["Middle"]?()
      await stage.settle()
      #expect(stage.window.all(ListScrollView.self).first?.frame(of: 500, in: "lines")?.y == 0)
    }

    @Test func everySampleInACommentStandsLineForLineInCodeThatIsCompiled() throws {
      let root = URL(fileURLWithPath: #filePath + "/../../../../..").standardized
      func files(in folders: String...) throws -> [[String]] {
        try folders.map { root.appending(path: $0).path }.flatMap { folder in
          try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".swift") }.map {
            try String(contentsOfFile: "\(folder)/\($0)", encoding: .utf8).split(separator: "\n")
              .map { $0.trimmingCharacters(in: ["/", " "]) }.filter { !$0.isEmpty }
          }
        }
      }
      let compiled = try files(in: "Tests/UIKitChecks/Samples", "Examples/Starters/UIKit")
      let samples = try files(in: "Sources/ListwrightUIKit", "Sources/ListwrightSwiftUI").flatMap {
        $0.split(separator: "```swift").dropFirst().map { $0.prefix { $0 != "```" } }
      }
      #expect(samples.count >= 7)
      #expect(samples.filter { sample in compiled.allSatisfy { $0.firstRange(of: sample) == nil } } == [])
    }
    #endif
  }
}
