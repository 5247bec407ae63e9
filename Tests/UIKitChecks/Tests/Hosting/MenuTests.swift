#if os(Linux)
import ListwrightUIKit
import Testing
@testable import UIKit

extension UIKitTests {
  @MainActor struct MenuTests {
    let list = ListFixture()

    @Test func aFingerOpensTheMenuOfAGridItemWithThatItemLifted() async throws {
      var removed: [Int] = []
      await list.show {
        ListSection("s", items: notes(0..<4), cell: NoteView.self).layout(
          .grid(columns: 2, height: .fixed(50))
        )
        .actions { note in RowAction("Remove", isDestructive: true) { removed.append(note.id) } }
      }
      let menu = try #require(OpenMenu(in: list.view, y: 70))
      #expect(
        menu.liftedView === list.view.noteView(2)?.superview && menu.configuration.previewProvider?() == nil)
      #expect((menu.configuration.entries.first as? UIAction)?.attributes == .destructive)
      menu.configuration.choose("Remove")
      #expect(removed == [2] && OpenMenu(in: list.view, y: 300) == nil)
    }

    @Test func aMenuHasGroupsSubmenusMarksAndActsOnTheSelection() async throws {
      var moved: [[Int]] = []
      list.view.selectionMode = .multiple
      list.view.selection = [ItemKey(0, in: "s"), ItemKey(2, in: "s")]
      await list.show {
        ListSection("s", items: notes(0..<4), cell: NoteView.self).menu { notes in
          RowAction("Flag", image: .symbol(apple: "flag", gtk: ""), isChecked: true) {}
          RowAction("Print", isEnabled: false) {}
          RowAction.separator
          RowAction.submenu("Move") { RowAction("Bin") { moved.append(notes.map(\.id)) } }
        }
      }
      let menu = try #require(OpenMenu(in: list.view, y: 10))
      let groups = menu.configuration.entries.compactMap { $0 as? UIMenu }
      #expect(groups.map(\.options) == [.displayInline, .displayInline])
      #expect(groups.map { $0.children.map(\.title) } == [["Flag", "Print"], ["Move"]])
      let actions = groups.first?.children.compactMap { $0 as? UIAction } ?? []
      #expect(actions.map(\.state) == [.on, .off] && actions.map(\.attributes) == [[], .disabled])
      #expect(actions.first?.image?.name == "system flag")
      menu.configuration.choose("Bin")

      let single = try #require(OpenMenu(in: list.view, y: 60))
      await list.settle()
      #expect(list.view.noteView(1)?.states.last?.isMenuTarget == true)
      single.configuration.choose("Bin")
      single.close()
      await list.settle()
      #expect(moved == [[0, 2], [1]] && list.view.noteView(1)?.states.last?.isMenuTarget == false)
    }

    @Test func aHeaderIsLiftedForItsMenu() async throws {
      var cleared = 0
      await list.show {
        ListSection("s", items: notes(0..<4), cell: NoteView.self).header(NoteView.self, notes([9])[0])
          .headerMenu { RowAction("Clear") { cleared += 1 } }
      }
      let menu = try #require(OpenMenu(in: list.view, y: 10))
      #expect(menu.liftedView != nil && menu.liftedView === list.view.noteView(9)?.superview)
      menu.configuration.choose("Clear")
      #expect(cleared == 1 && OpenMenu(in: list.view, y: 70) == nil)
    }

    @Test func aMenuThatCountsItsRowsIsFilledInOnceTheyHaveLoaded() async throws {
      let source = PagedSource(count: 5_000) { notes($0) }
      list.view.selectionMode = .multiple
      await list.show {
        ListSection("s", source: source, cell: NoteView.self).menu { notes in
          RowAction("Flag \(notes.count)") {}
        }
      }
      await list.stage.wait { list.view.noteView(0) != nil }
      list.view.selectAll()
      await list.settle()
      let menu = try #require(OpenMenu(in: list.view, y: 10))
      menu.interaction.visibleMenu = menu.configuration.actionProvider?([])
      #expect(menu.configuration.entries.map(\.title) == ["Loading…"])
      await list.stage.wait { menu.interaction.visibleMenu?.children.map(\.title) == ["Flag 5000"] }
    }

    @Test func thePreviewIsTheAppsRowAndATapOnItOpensTheItem() async throws {
      var opened: [Int] = []
      await list.show {
        ListSection("s", items: notes(0..<4), cell: NoteView.self).menu { _ in RowAction("Flag") {} }
          .menuPreview { ListRow(NoteView.self, Note(id: $0.id + 100, height: 300)) }
          .onActivate { opened.append($0.id) }
      }
      let menu = try #require(OpenMenu(in: list.view, y: 60))
      let preview = try #require(menu.configuration.previewProvider?())
      #expect(preview.view.all(NoteView.self).map(\.note?.id) == [101])
      #expect(preview.preferredContentSize == CGSize(width: 375, height: 300))
      menu.tapPreview()
      await list.settle()
      #expect(opened == [1])
    }

    @Test func aPreviewsCellLoadsItsPictureAndGrows() async throws {
      final class LoadingView: NoteView {
        override func configure(with note: Note) {
          super.configure(with: note)
          let load: @Sendable () async -> Double = { 200 }
          context?.run(load) { [weak self] in
            self?.note?.height = $0
            self?.context?.invalidateSize()
          }
        }
      }
      let (other, section) = (
        PresenterFixture(),
        ListSection("s", items: notes([1]), cell: NoteView.self).menu { _ in RowAction("Flag") {} }
          .menuPreview { ListRow(LoadingView.self, $0) }
      )
      await list.show { section }
      await other.show { section }
      let menus = [
        OpenMenu(in: list.view, y: 10)?.configuration,
        other.view.collectionDelegate?.collectionView(
          other.view, contextMenuConfigurationForItemsAt: [[0, 0]], point: .zero),
      ]
      for menu in menus {
        let preview = try #require(menu?.previewProvider?())
        await list.settle()
        preview.view.layoutIfNeeded()
        #expect(preview.preferredContentSize.height == 200)
        #expect(
          preview.view.all(NoteView.self).first?.states.last?.targetSize == ListSize(width: 375, height: 200))
      }
    }

    @Test(arguments: [UIContextMenuInteraction.appearance.rich, .compact])
    func onlyAPointersMenuRingsItsRow(appearance: UIContextMenuInteraction.appearance) async throws {
      await list.show {
        ListSection("s", items: notes([1]), cell: NoteView.self).menu { _ in RowAction("Flag") {} }
      }
      list.view.interactions.compactMap { $0 as? UIContextMenuInteraction }.first?.menuAppearance = appearance
      let menu = try #require(OpenMenu(in: list.view, y: 10))
      await list.settle()
      #expect(menu.liftedView?.layer.borderWidth == (appearance == .compact ? 2 : 0))
    }

    @Test func leadingButtonsFitTheirTitlesAndHaveTheirImagesAndColours() async throws {
      let title = "Mark as not yet read"
      await list.show {
        ListSection("s", items: notes(0..<4), cell: NoteView.self).leadingActions { _ in
          RowAction(title, image: .symbol(apple: "envelope", gtk: ""), color: .accent) {}
        }
      }
      let own = list.view.panGestureRecognizer
      #expect(await list.pan(from: CGPoint(x: 300, y: 20), by: CGPoint(x: -150, y: 0)) == [own])
      #expect(await !list.pan(from: CGPoint(x: 30, y: 20), by: CGPoint(x: 150, y: 0)).contains(own))
      let button = try #require(list.view.descendants.first { $0.accessibilityLabel == title })
      #expect(list.view.place(of: button) == rect(0, 0, CGFloat(title.count * 8 + 24), 50))
      #expect(
        button.backgroundColor == .tintColor
          && button.all(UIImageView.self).map(\.image?.name) == ["system envelope"])
    }
  }
}
#endif
