import Testing
import UIKit

@testable import ListwrightUIKit

extension UIKitTests {
  @MainActor struct TableTests {
    let list = ListFixture()
    let planets = Planets()

    func show(rowHeight: ItemHeight = .fixed(32)) async {
      planets.show(in: list.view, rowHeight: rowHeight)
      await list.settle()
    }

    @Test func onlyColumnsInViewShowAndTheFrozenOneCoversTheRest() async throws {
      await show()
      #expect(list.view.columnSpans == [8...92, 108...192, 208...392] && list.view.contentSize.width == 700)
      list.view.contentOffset.x = 150
      await list.settle()
      #expect(list.view.columnSpans == [8...92, 100...242, 258...542] && list.view.sidewaysOffset == 150)
      let note = try #require(list.view.firstColumns[1] as? ColumnTextCell)
      #expect(list.view.place(of: note.label).minX == 58 && note.clipsToBounds && list.diagnostics == [])
    }

    @Test func aTableMirrorsWhenItsListDoes() async throws {
      await show()
      list.view.semanticContentAttribute = .forceRightToLeft
      list.view.setNeedsLayout()
      await list.settle()
      #expect(list.view.columnSpans == [-17...167, 183...267, 283...367] && list.view.contentOffset.x == 325)
      let sides = list.view.firstColumns.map { ($0 as? ColumnTextCell)?.label.textAlignment }
      #expect(sides == [.right, .left, .right])
      list.view.contentOffset.x -= 150
      await list.settle()
      #expect(list.view.columnSpans == [-167...117, 133...275, 283...367] && list.view.sidewaysOffset == 150)
    }

    @Test func aRowThatSizesItselfIsAsTallAsItsTallestColumn() async throws {
      await show(rowHeight: .estimated(32))
      let heights = try [0, 1].map { try #require(list.view.frame(of: $0, in: "t")).height }
      #expect(heights[0] < 40 && heights[1] >= heights[0] + 40)
    }

    @Test func voiceOverHearsEachColumnsNameAndTheSelection() async {
      list.view.selectionMode = .single
      await show()
      (list.view.selection, list.view.sidewaysOffset) = ([ItemKey(0, in: "t")], 150)
      await list.settle()
      let columns = list.view.firstColumns
      #expect(columns.map(\.accessibilityLabel) == ["Name", "Note", "Tag"])
      #expect(columns.map(\.accessibilityValue) == ["planet 0", "word ", nil])
      #expect(columns.map(\.isAccessibilityElement) == [true, true, false])
      #expect(columns.last?.accessibilityContainerType == .semanticGroup)
      #expect(columns.map { $0.accessibilityTraits.contains(.selected) } == [true, false, false])
    }

    @Test func voiceOverSortsByATitleAndReachesItsMenu() async throws {
      await show()
      #expect(list.view.title("Moons")?.accessibilityActivate() == true)
      await list.settle()
      let title = try #require(list.view.title("Moons"))
      #expect(title.accessibilityLabel == "Moons, Ascending" && title.accessibilityTraits.contains(.header))
      for (name, shown) in [("Hide Column", 3), ("Columns: Moons", 4)] {
        let action = try #require(title.accessibilityCustomActions?.first { $0.name == name })
        #expect(action.actionHandler?(action) == true && planets.state.shownColumns.count == shown)
      }
    }

    @Test func copyingFillsThePasteboard() async {
      list.view.selectionMode = .multiple
      await show()
      list.view.selection = [ItemKey(2, in: "t")]
      await list.settle()
      #expect(list.view.copySelection() && UIPasteboard.general.string == "planet 2\t2\tword \tplanet 2")
    }

    @Test func anOutlinesArrowExpandsItsRow() async throws {
      let outline = Outline(notes([1]), children: { notes([$0.id * 10]) }, isBranch: { $0.id < 10 })
      let state = TableState<OutlineRow<Note>>()
      list.view.observe {
        ListTable("t", items: outline.rows, state: state) { ListColumn("Note", \.node.text).outline(outline) }
      }
      await list.settle()
      let button = try #require(list.view.showing(UIButton.self).first)
      button.sendActions(for: .primaryActionTriggered)
      await list.settle()
      #expect(list.view.showing(ColumnTextCell.self).map(\.label.text) == ["1", "10"])
      #expect(button.accessibilityLabel == "Collapse")
    }

    #if os(Linux)
    @Test func theDefaultRowHeightGrowsWithTheTextAndAStatedOneHoldsALine() async {
      let presented = PresenterFixture()
      let states = [TableState<Planet>(), TableState()]
      for host in [list.view, presented.presenter] as [any ListPresenting] {
        host.show {
          ListTable("usual", items: [Planet(id: 0)], state: states[0]) { ListColumn("Name", \.name) }
          ListTable("stated", items: [Planet(id: 0)], state: states[1], rowHeight: .fixed(32)) {
            ListColumn("Name", \.name)
          }
        }
      }
      presented.view.traitOverrides.preferredContentSizeCategory = .accessibilityExtraLarge
      await presented.stage.settle()
      #expect(["usual", "stated"].map { presented.presenter.frame(of: 0, in: $0)?.height } == [64, 48])
      #expect(list.view.frame(of: 0, in: "usual")?.height == 32)
      list.view.traitOverrides.preferredContentSizeCategory = .accessibilityExtraLarge
      await list.settle()
      #expect(["usual", "stated"].map { list.view.frame(of: 0, in: $0)?.height } == [64, 48])
    }
    #endif

    @Test func onlyAPresentersHeaderSaysHowManyColumnsAreCutOff() async {
      func notices(in view: UIView) -> [String] {
        view.showing(UILabel.self).compactMap(\.text).filter { $0.contains("cut off") }
      }
      await show()
      #expect(notices(in: list.view) == [])
      let (presented, others) = (PresenterFixture(), Planets())
      others.show(in: presented.presenter)
      await presented.stage.settle()
      #expect(notices(in: presented.view) == ["Columns cut off: 2"])
      for (column, left) in [("Tag", ["Columns cut off: 1"]), ("Moons", [])] {
        others.state.setHidden(true, column: column)
        await presented.stage.settle()
        #expect(notices(in: presented.view) == left)
      }
    }

    @Test func aPresenterShowsTheColumnsThatFitAndSaysWhatItLeavesOut() async {
      let presented = PresenterFixture()
      planets.show(in: presented.presenter)
      await presented.stage.settle()
      planets.state.sort(by: "Moons")
      await presented.stage.settle()
      #expect(presented.view.columnSpans == [8...92, 108...192, 208...392])
      presented.view.frame.size.width = 500
      await presented.stage.settle()
      #expect(presented.view.columnSpans.last == 408...692)
      #expect(
        Set(presented.diagnostics.map(\.cause))
          == Set(
            ["sideways scrolling", "copying of rows"].map { "A presenter has no \($0), so that is left out." }
          ))
    }
  }
}
