import ListwrightUIKit
import Testing

#if os(Linux)
@testable import UIKit
#else
import UIKit
#endif

extension UIKitTests {
  @MainActor struct ListViewControllerTests {
    let stage = Stage()
    let controller = ListViewController()

    func push(_ options: ListViewController.ListOptions) async {
      (controller.listOptions, controller.list.selectionMode) = (options, .single)
      controller.list.show { ListSection("s", items: notes(0..<5), cell: NoteView.self) }
      controller.list.selection = [ItemKey(1, in: "s")]
      stage.screen.navigationController?.pushViewController(controller, animated: false)
      await stage.settle()
    }

    func leaveAndReturn() async {
      controller.navigationController?.pushViewController(UIViewController(), animated: false)
      await stage.settle()
      controller.navigationController?.popViewController(animated: false)
      await stage.settle()
    }

    @Test func withoutOptionsItLeavesTheListAlone() async {
      await push([])
      controller.setEditing(true, animated: false)
      await leaveAndReturn()
      #expect(!controller.list.isEditing && controller.list.selectionCount == 1)
      #expect(controller.navigationItem.rightBarButtonItems == nil)
    }

    @Test func insetGroupsGetTheGroupedBackgroundUntilTheAppSetsOne() async {
      await push([])
      #expect(controller.list.backgroundColor == .systemBackground)
      controller.list.show { FormSection("about") { TextRow("Version") } }
      await stage.settle()
      #expect(controller.list.backgroundColor == .systemGroupedBackground)
      controller.list.backgroundColor = .systemBackground
      controller.list.show { FormSection("about") { TextRow("Credits") } }
      await stage.settle()
      #expect(controller.list.backgroundColor == .systemBackground)
    }

    @Test func itHasALargeTitleAndOneEditButton() async {
      await push([.largeTitle, .editButton])
      await leaveAndReturn()
      #expect(controller.navigationItem.rightBarButtonItems == [controller.editButtonItem])
      #expect(controller.list.safeAreaInsets.top > 80)
      controller.setEditing(true, animated: false)
      await stage.settle()
      #expect(controller.list.noteView(0)?.states.last?.isEditing == true)
    }

    @Test func theSelectionIsClearedOnReturnAndNotAtFirst() async {
      await push(.clearsSelectionOnReturn)
      #expect(controller.list.selectionCount == 1)
      await leaveAndReturn()
      #expect(controller.list.selectionCount == 0)
    }

    #if os(Linux)
    @Test func aSwipeBackThatIsGivenUpKeepsTheSelection() async {
      await push(.clearsSelectionOnReturn)
      let swipe = InteractiveTransition()
      controller.transitionCoordinator = swipe
      await leaveAndReturn()
      swipe.end(isCancelled: true)
      await stage.settle()
      #expect(controller.list.selection == [ItemKey(1, in: "s")])
    }
    #endif

    @Test func aSearchShowsItsFirstMatches() async {
      await push([])
      let list = controller.list
      let show = { (step: Int) in
        list.show { ListSection("s", items: notes(stride(from: 0, to: 500, by: step)), cell: NoteView.self) }
      }
      let search = controller.addListSearch { _ in show(2) }
      show(1)
      list.scroll(to: 200, in: "s", at: .start)
      await stage.settle()
      #expect(list.shownNotes.contains(200))
      search.searchBar.text = "even"
      search.searchResultsUpdater?.updateSearchResults(for: search)
      await stage.settle()
      #expect(list.shownNotes.prefix(2) == [0, 2])
    }

    @Test func aSearchReportsOnlyNewText() {
      var texts: [String] = []
      let search = controller.addListSearch(prompt: "Name") { texts.append($0) }
      for text in ["", "a", "a", ""] {
        search.searchBar.text = text
        search.searchResultsUpdater?.updateSearchResults(for: search)
      }
      #expect(texts == ["a", ""] && controller.navigationItem.searchController === search)
    }
  }
}
