#if os(Linux)
import ListwrightSwiftUI
import SwiftUI
import Testing
@testable import UIKit

extension UIKitTests {
  /// The features that a presenter has through UIKit's own lists, menus and index.
  @MainActor struct PresenterListTests {
    let list = PresenterFixture()

    func systemList(_ section: Int) -> UICollectionLayoutListConfiguration? {
      (list.view.collectionViewLayout as? UICollectionViewCompositionalLayout)?
        .provider(section, Environment(size: list.view.bounds.size, traits: list.view.traitCollection))?
        .listConfiguration
    }

    @Test func bothEdgesHaveUIKitsSwipeActions() async throws {
      var done: [String] = []
      await list.show {
        ListSection("s", items: notes([1, 2]), cell: NoteView.self)
          .actions(allowsFullSwipe: false) { note in
            RowAction("Bin", image: .symbol(apple: "trash", gtk: ""), isDestructive: true) {
              done.append("bin \(note.id)")
            }
            RowAction.separator
            RowAction("Print", isEnabled: false) { done.append("print") }
          }
          .leadingActions { note in RowAction("Read", color: .accent) { done.append("read \(note.id)") } }
        ListSection("plain", items: notes([3]), cell: NoteView.self)
      }
      let system = try #require(systemList(0))
      let trailing = try #require(system.trailingSwipeActionsConfigurationProvider?([0, 1]))
      let leading = try #require(system.leadingSwipeActionsConfigurationProvider?([0, 0]))
      #expect(!system.showsSeparators && systemList(1) == nil)
      #expect(!trailing.performsFirstActionWithFullSwipe && leading.performsFirstActionWithFullSwipe)
      #expect(
        trailing.actions.map(\.style) == [.destructive, .normal]
          && trailing.actions[0].image?.name == "system trash")
      var results: [Bool] = []
      for action in trailing.actions + leading.actions {
        action.handler(action, list.view) { results.append($0) }
      }
      await list.stage.settle()
      #expect(
        done == ["bin 2", "read 1"] && results == [false, true, false]
          && leading.actions[0].backgroundColor == .tintColor)
    }

    @Test(arguments: [true, false]) func aDestructiveSwipeSucceedsOnlyIfItsRowGoes(removes: Bool) async throws
    {
      func show(_ ids: [Int]) {
        list.presenter.show {
          ListSection("s", items: notes(ids), cell: NoteView.self).actions { _ in
            RowAction("Bin", isDestructive: true) { show(removes ? [2] : [0, 1, 2]) }
          }
        }
      }
      show([1, 2])
      await list.stage.settle()
      let action = try #require(
        systemList(0)?.trailingSwipeActionsConfigurationProvider?([0, 0])?.actions.first)
      var results: [Bool] = []
      action.handler(action, list.view) { results.append($0) }
      await list.stage.settle()
      #expect(results == [removes])
    }

    @Test func aSwipeIsFinishedOnlyWhenItsActionReturns() async throws {
      let (answers, answer) = AsyncStream<Void>.makeStream()
      var (asked, results) = ([Int](), [Bool]())
      await list.show {
        ListSection("s", items: notes([1, 2]), cell: NoteView.self).onDelete { notes in
          asked += notes.map(\.id)
          for await _ in answers {}
        }
      }
      for _ in 0..<2 {
        let action = try #require(
          systemList(0)?.trailingSwipeActionsConfigurationProvider?([0, 1])?.actions.first)
        action.handler(action, list.view) { results.append($0) }
        await list.stage.settle()
      }
      // The second swipe has found the action running, and has ended at once.
      #expect(asked == [2] && results == [false])
      answer.finish()
      await list.stage.wait { results == [false, false] }
    }

    @Test func editModeHasUIKitsDeleteControlWhereARowCanBeDeleted() async {
      await list.show {
        ListSection("s", items: notes([1, 2]), cell: NoteView.self).actions { _ in RowAction("Flag") {} }
          .onDelete(allowing: { $0.id == 2 }, perform: { _ in })
      }
      list.presenter.isEditing = true
      await list.stage.settle()
      let controls = list.view.showing(UICollectionViewListCell.self).map { cell in
        cell.accessories.count { if case .delete = $0.accessoryType { true } else { false } }
      }
      let swipes = [0, 1].map {
        systemList(0)?.trailingSwipeActionsConfigurationProvider?([0, $0])?.actions.map(\.title)
      }
      #expect(controls == [0, 1] && swipes == [nil, ["Delete"]])
    }

    @Test func aGroupHasItsCardBehindEveryKindOfCell() async {
      final class PaintedCell: UICollectionViewCell, ListCell {
        func configure(with note: Note) { backgroundColor = .systemRed }
        override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: 1, height: 20) }
      }
      let rows = [
        ListRow.view { Text("a") }, ListRow(LegacyCell.self, Note(id: 1)),
        ListRow(PaintedCell.self, Note(id: 2)),
      ]
      let section = ListSection("s", items: 0..<3) { rows[$0] }
      var cards: [Bool] {
        list.view.showing(UICollectionViewCell.self).map { $0.backgroundConfiguration?.isClear == false }
      }
      await list.show { section.look(.insetGrouped) }
      #expect(cards == [true, true, false])
      await list.show { section }
      #expect(cards == [false, false, false])
      list.view.allowsMultipleSelection = true
      list.tap(0, 0)
      #expect(cards == [true, false, false])
    }

    @Test func aPinnedHeaderHidesTheRowsBeneathIt() async {
      list.view.backgroundColor = .systemGroupedBackground
      for isPinned in [true, false] {
        await list.show {
          ListSection("s", items: notes([1]), cell: NoteView.self).header(
            NoteView.self, Note(id: 0), pinned: isPinned)
        }
        #expect(
          list.view.noteView(0)?.superview?.backgroundColor == (isPinned ? .systemGroupedBackground : nil))
      }
    }

    @Test func editModeWorksAfterTheCollectionViewHasEnteredItAndBesideTheAppsAccessories() async {
      final class ArrowCell: UICollectionViewListCell, ListCell {
        func configure(with note: Note) {
          accessories = [.disclosureIndicator()] + (note.id == 2 ? [.reorder()] : [])
        }
        override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: 1, height: 20) }
      }
      var accessories: [[String]] {
        list.view.showing(UICollectionViewListCell.self).map { $0.accessories.map(\.name) }
      }
      func show(text: String) async {
        await list.show {
          ListSection("s", items: [1, 2].map { Note(id: $0, text: text) }, cell: ArrowCell.self).onMove { _ in
          }
          ListSection("views", items: notes([3])) { Text($0.text) }
        }
      }
      await show(text: "")
      let own = accessories
      (list.view.isEditing, list.presenter.isEditing) = (true, true)
      for text in ["", "changed"] {
        await show(text: text)
        #expect(
          accessories == [
            ["disclosureIndicator", "multiselect", "reorder"],
            ["disclosureIndicator", "reorder", "multiselect"], ["multiselect"],
          ])
      }
      list.tap(0, 1)
      #expect(list.presenter.selectedItems(Note.self).map(\.id) == [2])
      (list.view.isEditing, list.presenter.isEditing) = (false, false)
      #expect(accessories == own && list.presenter.selectedItems(Note.self) == [] && list.diagnostics == [])
    }

    @Test func aLookIsUIKitsAndTheFramesAreTheEngines() async {
      let engine = ListFixture()
      let plain = ListSection("s", items: notes(0..<4), cell: NoteView.self).look(.insetGrouped)
      for section in [
        plain, plain.layout(.list(height: .fixed(30), spacing: 4)),
        plain.layout(.list(spacing: 4)).itemHeight { $0.id == 1 ? .fixed(80) : nil },
        plain.layout(.list(spacing: 4)).itemHeight { .fixed(Double(20 + $0.id)) },
      ] {
        await list.show { section }
        await engine.show { section }
        #expect(systemList(0)?.appearance == .insetGrouped && systemList(0)?.showsSeparators == true)
        #expect((0..<4).map(list.view.place(ofNote:)) == (0..<4).map(engine.view.place(ofNote:)))
      }
      #expect(
        list.view.showing(UICollectionViewListCell.self).map(\.backgroundConfiguration?.isClear) == [
          false, false, false, false,
        ])
      #expect(list.diagnostics == [])
    }

    @Test func aLookOrASwipeThatUIKitCannotGiveIsReported() async {
      await list.show {
        ListSection("grid", items: notes([1]), cell: NoteView.self).layout(.grid(columns: 2)).look(.separated)
        ListSection("fixed", items: notes([2]), cell: LegacyCell.self).layout(.list(height: .fixed(30)))
          .actions { _ in RowAction("Bin") {} }
      }
      #expect(
        Set(list.diagnostics.map(\.section)) == ["grid", "fixed"]
          && list.view.showing(LegacyCell.self).first?.bounds.height == 30)
    }

    @Test func editModeHasUIKitsAccessoriesAndTapsOnlySelect() async {
      var calls: [String] = []
      await list.show {
        ListSection("s", items: notes([1, 2]), cell: NoteView.self).onMove { _ in }.selectable { $0.id == 1 }
          .onSelect { calls.append("select \($0.id)") }.onActivate { calls.append("open \($0.id)") }
        ListSection("cells", items: notes([3]), cell: LegacyCell.self)
      }
      var accessories: [[String]] {
        list.view.showing(UICollectionViewListCell.self).map { $0.accessories.map(\.name) }
      }
      list.tap(0, 1)
      list.presenter.isEditing = true
      await list.stage.settle()
      list.tap(0, 0)
      #expect(
        accessories == [["multiselect", "reorder"], ["reorder"]] && list.view.place(ofNote: 1)?.width == 295)
      #expect(calls == ["select 2", "open 2"] && list.presenter.selectedItems(Note.self).map(\.id) == [1])
      #expect(
        list.view.noteView(1)?.states.last?.isEditing == true && list.diagnostics.map(\.section) == ["cells"])
      list.presenter.isEditing = false
      await list.stage.settle()
      #expect(accessories == [[], []] && list.view.noteView(1)?.states.last?.isSelected == false)
    }

    @Test func aMenuActsOnTheSelectionAndHasThePreview() async throws {
      var flagged: [[Int]] = []
      list.view.allowsMultipleSelection = true
      await list.show {
        ListSection("s", items: notes(0..<3), cell: NoteView.self)
          .menu { notes in RowAction("Flag") { flagged.append(notes.map(\.id)) } }
          .menuPreview { ListRow(NoteView.self, Note(id: $0.id + 100)) }
      }
      list.tap(0, 2)
      list.tap(0, 0)
      func menu(_ paths: [IndexPath], y: CGFloat) -> UIContextMenuConfiguration? {
        list.view.collectionDelegate?.collectionView(
          list.view, contextMenuConfigurationForItemsAt: paths, point: CGPoint(x: 9, y: y))
      }
      let several = try #require(menu([[0, 0], [0, 2]], y: 110))
      several.choose("Flag")
      menu([[0, 1]], y: 60)?.choose("Flag")
      #expect(
        flagged == [[0, 2], [1]] && several.previewProvider?()?.view.all(NoteView.self).first?.note?.id == 102
      )
    }

    @Test func anOpenMenuKeepsItsRowsAndGetsTheirLatestValues() async throws {
      var flagged: [Note] = []
      func section(_ notes: [Note]) -> some ListComponent {
        ListSection("s", items: notes, cell: NoteView.self).menu { notes in
          RowAction("Flag") { flagged = notes }
        }
      }
      list.view.allowsMultipleSelection = true
      await list.show { section(notes(0..<4)) }
      for item in [0, 1] { list.tap(0, item) }
      let menu = try #require(
        list.view.collectionDelegate?.collectionView(
          list.view, contextMenuConfigurationForItemsAt: [[0, 0], [0, 1]], point: CGPoint(x: 9, y: 10)))
      list.tap(0, 3)
      list.presenter.show { section([Note(id: 9), Note(id: 1, height: 80), Note(id: 3)]) }
      menu.choose("Flag")
      #expect(flagged == [Note(id: 1, height: 80)])
    }

    @Test(arguments: [([9, 0, 1], [1]), ([0, 2], [])])
    func aTapOnThePreviewOpensItsItemWhereverThatNowIs(later: [Int], expected: [Int]) async throws {
      var opened: [Int] = []
      func section(_ ids: [Int]) -> some ListComponent {
        ListSection("s", items: notes(ids), cell: NoteView.self).menu { _ in RowAction("Flag") {} }
          .onActivate { opened.append($0.id) }
      }
      await list.show { section([0, 1]) }
      let delegate = try #require(list.view.collectionDelegate)
      let menu = try #require(
        delegate.collectionView(list.view, contextMenuConfigurationForItemsAt: [[0, 1]], point: .zero))
      await list.show { section(later) }
      delegate.collectionView(list.view, willPerformPreviewActionForMenuWith: menu, animator: MenuAnimator())
      await list.stage.settle()
      #expect(opened == expected)
    }

    @Test func theIndexFollowsTheDescriptionAndSkipsEmptySections() async {
      for titles in [["A"], ["A", "B", "C", "D"]] {
        await list.show {
          for title in titles {
            ListSection(title, items: notes("AC".contains(title) ? [1, 2] : []), cell: NoteView.self)
              .indexTitle(title)
          }
        }
        #expect(list.view.shownIndexTitles == titles)
      }
      let targets = ["A", "B", "C", "D"].enumerated().map {
        list.view.dataSource?.collectionView(list.view, indexPathForIndexTitle: $1, at: $0)
      }
      #expect(targets == [[0, 0], [2, 0], [2, 0], [2, 1]] && list.diagnostics == [])
    }

    @Test(arguments: [true, false]) func aNewIndexLosesNeitherTheAnimationNorTheUsersInput(isTyping: Bool)
      async throws
    {
      func show(_ titles: [String]) async {
        await list.show(animated: true) {
          for title in titles {
            ListSection(title, items: notes([1]), cell: SystemBehaviorTests.FieldView.self).indexTitle(title)
          }
        }
      }
      list.view.allowsMultipleSelection = true
      await show(["B"])
      list.tap(0, 0)
      let field = try #require(list.view.showing(UITextField.self).first)
      if isTyping { field.becomeFirstResponder() }
      let batches = list.view.store.batchCount
      await show(["A", "B"])
      #expect(list.view.store.batchCount > batches && field.isFirstResponder == isTyping)
      field.resignFirstResponder()
      await list.stage.settle()
      #expect(list.view.shownIndexTitles == ["A", "B"] && list.view.indexPathsForSelectedItems == [[1, 0]])
    }

    @Test func aLayoutOfUIKitsOwnKeepsItsDecorationAndItsMeasurements() async {
      final class Card: UICollectionReusableView {}
      list.view.collectionViewLayout.register(Card.self, forDecorationViewOfKind: "card")
      list.presenter.sectionProvider = { _, environment in
        let section = NSCollectionLayoutSection.list(
          using: .init(appearance: .plain), layoutEnvironment: environment)
        section.decorationItems = [.background(elementKind: "card"), .background(elementKind: "forgotten")]
        return section
      }
      let section = ListSection("s", items: notes([1, 2]), cell: NoteView.self)
      await list.show { section }
      let epoch = list.view.collectionViewLayout.epoch
      await list.show { section.onSelect { _ in } }
      #expect(list.view.all(Card.self).count == 1 && list.view.collectionViewLayout.epoch == epoch)
      await list.show { section.header(NoteView.self, Note(id: 0)) }
      #expect(list.view.collectionViewLayout.epoch > epoch)
    }

    @Test func aSectionCanHaveALayoutOfUIKitsOwn() async {
      await list.show {
        ListSection("own", items: notes([1, 2]), cell: NoteView.self).supplementary(
          "card", ListRow(NoteView.self, Note(id: -1)))
        ListSection("described", items: notes([3]), cell: NoteView.self)
      }
      list.presenter.sectionProvider = { id, _ in
        guard id == AnyHashable("own") else { return nil }
        let size = NSCollectionLayoutSize(widthDimension: .absolute(100), heightDimension: .absolute(30))
        let item = NSCollectionLayoutItem(layoutSize: size, supplementaryItems: [])
        let section = NSCollectionLayoutSection(group: .horizontal(layoutSize: size, subitems: [item]))
        section.decorationItems = [.background(elementKind: "card")]
        return section
      }
      await list.stage.settle()
      #expect(
        [2, 3, -1].map(list.view.place(ofNote:)) == [
          rect(0, 30, 100, 30), rect(0, 60, 375, 50), rect(0, 0, 375, 60),
        ])
    }
  }
}
#endif
