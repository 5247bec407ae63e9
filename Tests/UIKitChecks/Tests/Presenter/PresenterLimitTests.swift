import ListwrightSwiftUI
import SwiftUI
import Testing
import UIKit

extension UIKitTests {
  /// Layouts and sizes for which UIKit would throw.
  @MainActor struct PresenterLimitTests {
    final class NativeTag: UICollectionViewCell, ListCell {
      private let label = UILabel()

      func configure(with text: String) {
        (label.text, label.numberOfLines) = (text, 0)
        guard label.superview == nil else { return }
        label.translatesAutoresizingMaskIntoConstraints = false
        contentView.addSubview(label)
        NSLayoutConstraint.activate([
          label.topAnchor.constraint(equalTo: contentView.topAnchor),
          label.bottomAnchor.constraint(equalTo: contentView.bottomAnchor),
          label.leadingAnchor.constraint(equalTo: contentView.leadingAnchor),
          label.trailingAnchor.constraint(equalTo: contentView.trailingAnchor),
        ])
      }
    }

    let list = PresenterFixture()

    @Test func aSectionThatStandsAloneShowsItsItemsAndSaysWhatIsMissing() async {
      await list.show {
        ListSection("s", items: notes(0..<2), cell: NoteView.self).skeleton(count: 3) { "…" }
          .loadsMore { false }.headerMenu {}.onMoveSection { _ in }
      }
      #expect(list.view.visibleCells.count == 2)
      for words in ["skeleton", "loader", "menu on a header", "moving of sections"] {
        #expect(list.diagnostics.contains { $0.cause.contains(words) }, "\(words)")
      }
    }

    @Test func aMeasuredItemIsNoWiderThanItsLine() async {
      let long = [String(repeating: "long ", count: 30)]
      let layout = SectionLayout.flow(
        insets: ListInsets(top: 0, leading: 20, bottom: 0, trailing: 20), alignment: .leading,
        measuring: .size)
      await list.show {
        ListSection("view", items: long, cell: CellTests.Tag.self).layout(layout)
        ListSection("cell", items: long, cell: NativeTag.self).layout(layout)
      }
      let widths = list.view.visibleCells.map(\.bounds.width)
      #expect(widths.count == 2 && widths.allSatisfy { $0 >= 300 && $0 <= 335 })
    }

    @Test(arguments: ["", String(repeating: "long ", count: 30)]) func everyKindOfCellKeepsToWhatUIKitAccepts(
      text: String
    ) async {
      final class FramedTag: UICollectionViewCell, ListCell {
        private var count = 0
        func configure(with text: String) { count = text.count }
        override func sizeThatFits(_ size: CGSize) -> CGSize {
          CGSize(width: 8 * count, height: min(20, count))
        }
      }
      let rows = [
        ListRow.view { Text(text) }, ListRow(UIHostingConfiguration { Text(text) }),
        ListRow(FramedTag.self, text),
      ]
      await list.show {
        ListSection("s", items: 0..<3) { rows[$0] }.layout(.flow(alignment: .leading, measuring: .size))
      }
      let sizes = list.view.visibleCells.map(\.bounds.size)
      #expect(sizes.count == 3 && sizes.allSatisfy { $0.width > 0 && $0.width <= 375 && $0.height > 0 })
    }

    @Test func aMeasuredItemIsNoLongerThanAGroupThatCannotGrow() async {
      await list.show {
        ListSection("s", items: [Note(id: 1, height: 150)], cell: NoteView.self)
          .layout(.compositional { LayoutGroup.vertical(height: 120) { LayoutItem(height: .estimated(44)) } })
      }
      #expect(list.view.place(ofNote: 1)?.height == 120)
    }

    @Test func aLayoutThatHasNoRoomBecomesAList() async {
      let wide = ListInsets(top: 0, leading: 200, bottom: 0, trailing: 200)
      let layouts: [SectionLayout] = [
        .list(insets: wide), .grid(columns: 2, insets: wide),
        .compositional(insets: wide) { LayoutItem(height: 50) },
        .compositional { LayoutGroup.horizontal(height: 50) { LayoutItem(width: 500) } },
        .compositional { LayoutGroup.horizontal(height: 50) { LayoutItem() }.insets(wide) },
        .compositional {
          LayoutGroup.horizontal(height: 50) { LayoutItem(width: 360).edgeSpacing(leading: 16, trailing: 16) }
        },
        .compositional {
          LayoutGroup.horizontal(height: 50, spacing: 100, fill: .equally(5)) { LayoutItem() }
        },
      ]
      for (index, layout) in layouts.enumerated() {
        await list.show { ListSection(index, items: notes([1, 2]), cell: NoteView.self).layout(layout) }
        #expect(list.view.place(ofNote: 2) == rect(0, 50, 375, 50), "layout \(index)")
        #expect(list.diagnostics.contains { $0.section == "\(index)" }, "layout \(index)")
      }
    }

    @Test func aRowThatMeasuresNothingGetsOnePixel() async throws {
      await list.show {
        ListSection("view", items: [Note(id: 1, height: 0)], cell: NoteView.self)
          .header(NoteView.self, Note(id: 0, height: 0))
        ListSection("cell", items: [""], cell: NativeTag.self)
        ListSection("last", items: notes([2]), cell: NoteView.self)
      }
      let top = try #require(list.view.place(ofNote: 2)).minY
      #expect(top > 0 && top <= 3)
    }

    @Test func aLongCarouselOfMeasuredCellsIsReportedAsRagged() async {
      await list.show {
        for count in [5, 500] {
          ListSection(count, items: notes(0..<count), cell: NoteView.self).layout(.carousel(width: 100))
        }
      }
      #expect(list.diagnostics.map(\.section) == ["500"])
    }

    @Test func aViewThatItsBarsLeaveNoHeightShowsAList() async {
      list.view.contentInset.top = 600
      await list.show {
        ListSection("s", items: notes([1]), cell: NoteView.self).layout(
          .compositional { LayoutGroup.horizontal { LayoutItem() } })
      }
      #expect(list.view.contentSize.height > 0 && list.diagnostics == [])
    }

    @Test func aRowThatDoesNothingIsNotHighlighted() async {
      await list.show {
        ListSection("plain", items: notes([1]), cell: NoteView.self)
        ListSection("tappable", items: notes([2]), cell: NoteView.self).onSelect { _ in }
      }
      #expect(
        [0, 1].map { list.view.allowsHighlight(at: IndexPath(item: 0, section: $0)) } == [false, true])
    }

    @Test func aNativeCellHearsOfItsNewSize() async {
      final class SizedCell: UICollectionViewCell, ListCell {
        var width = 0.0
        func configure(with note: Note) {}
        func update(for state: CellState) { width = state.targetSize.width }
      }
      await list.show {
        ListSection("s", items: notes([1]), cell: SizedCell.self).layout(.list(height: .fixed(40)))
      }
      list.view.frame.size.width = 300
      await list.stage.step()
      #expect(list.view.showing(SizedCell.self).map(\.width) == [300])
    }
  }
}
