import ListwrightSwiftUI
import SwiftUI
import Testing
import UIKit

@testable import Gallery

@MainActor extension Page.Opened {
  var view: UIScrollView { main.view }
  var list: any ListPresenting { main.list }
}

extension UIKitTests {
  @MainActor struct GalleryTests {
    /// A page on screen.
    @MainActor final class Visit {
      let screen = SwiftUIStage()
      let opened: Page.Opened
      var diagnostics: [ListDiagnostic] = []

      init(_ page: Page, by route: Page.Route) async {
        opened = page.open(by: route)
        // The log would otherwise gain lines for as long as it is looked at.
        for case .toggle("Pause", let setPaused) in opened.controls { setPaused(true) }
        opened.list.animation.duration = 0.1
        opened.list.onDiagnostic = { [weak self] in self?.diagnostics.append($0) }
        opened.view.contentInsetAdjustmentBehavior = .never
        switch opened.main {
        case .proxy(let proxy): screen.render(ListwrightView(showing: proxy).ignoresSafeArea())
        case .controller(let controller): stage.show(controller.view)
        case .presenter(let presenter): stage.show(presenter.collectionView)
        }
        await stage.wait { opened.view.window != nil }
        await settle()
      }

      var stage: Stage { screen.stage }

      /// What VoiceOver would read of the cells that show.
      var labels: [String] {
        func find(in view: UIView) -> [UIView] {
          view.isHidden ? [] : view.isAccessibilityElement ? [view] : view.subviews.flatMap(find)
        }
        return opened.view.inReadingOrder(opened.view.subviews.flatMap(find)).compactMap(\.accessibilityLabel)
      }

      func settle() async {
        await stage.finish { opened.list.append({}, completion: $0) }
        for column in opened.view.showing(BoardColumnCell.self) {
          await stage.finish { column.cards.append({}, completion: $0) }
        }
      }

      func use(_ title: String, text: String = "") async {
        for control in opened.controls {
          switch control {
          case .button(title, let action), .iconButton(title, _, let action): action()
          case .toggle(title, let action): action(true)
          case .search(title, let action), .composer(title, let action): action(text)
          default: break
          }
        }
        await settle()
      }
    }

    @Test func everyPageReadsTheSameByEachOfItsRoutes() async {
      for page in Page.all where page.name != "characters" {
        var readings: [[String]] = []
        for route in page.routes {
          let visit = await Visit(page, by: route)
          await visit.stage.wait {
            !visit.labels.contains { $0.hasPrefix("Looking for pictures") || $0 == "Loading…" }
              && visit.opened.view.showing(PostSkeletonCell.self).isEmpty
          }
          await visit.settle()
          readings.append(visit.labels)
          visit.opened.view.contentOffset.y = max(0, visit.opened.view.contentSize.height - 600)
          await visit.settle()
          // UIKit's layout cannot align a flow of measured cells.
          let expected = page.name == "tags" && route == .presenter ? ["centred", "trailing"] : []
          #expect(
            Set(visit.diagnostics.map(\.section)) == Set(expected), "\(page.name): \(visit.diagnostics)")
          #expect(!visit.labels.isEmpty, "\(page.name) by \(route)")
        }
        #expect(readings.count > 1 && Set(readings).count == 1, "\(page.name)")
      }
    }

    @Test(arguments: Page.Route.allCases) func charactersFilterAndBecomeAGrid(route: Page.Route) async {
      let visit = await Visit(.characters, by: route)
      #expect(visit.labels.dropFirst().first == "LATIN CAPITAL LETTER A, U+0041")
      await visit.use("Search by name", text: " euro  sign")
      await visit.stage.wait { visit.labels.contains("EURO SIGN, U+20AC") }
      await visit.use("Grid")
      #expect(
        visit.labels.contains("EURO SIGN") && !visit.opened.view.showing(CharacterTileCell.self).isEmpty)
      await visit.use("Search by name", text: "no such thing")
      await visit.stage.wait { visit.labels.count == 1 && visit.labels[0].hasPrefix("No such character") }
      #expect(visit.diagnostics == [])
    }

    @Test(arguments: Page.Route.allCases) func sectionsTakeTheirCellsLayoutAndAppend(route: Page.Route) async
    {
      let visit = await Visit(.sections, by: route)
      let tiles = visit.opened.view.showing(ColorTileCell.self).map(visit.opened.view.place(of:))
      #expect(tiles.prefix(2) == [rect(16, 72, 163.5, 187.5), rect(195.5, 72, 163.5, 187.5)])
      let height = visit.opened.view.contentSize.height
      await visit.use("Add sections")
      #expect(visit.opened.view.contentSize.height > height + 700)
    }

    @Test(arguments: Page.Route.allCases) func fruitsKeepTheirCellsThroughEveryLayout(route: Page.Route)
      async throws
    {
      let visit = await Visit(.fruits, by: route)
      let second = try #require(visit.opened.view.showing(FruitCell.self).dropFirst().first)
      for frame in [rect(133, 16, 109, 109), rect(16, 148, 109, 109), rect(16, 138, 343, 112)] {
        await visit.use("Next layout")
        #expect(visit.opened.view.place(of: second) == frame)
      }
    }

    @Test func anOutlineOpensThroughThePresenter() async {
      let list = PresenterFixture()
      let outline = Outline(notes([1, 2]), children: { notes([$0.id * 10]) }, isBranch: { $0.id < 10 })
      list.presenter.observe {
        ListSection("s", items: outline.rows) { ListRow(NoteView.self, $0.node) }.onSelect {
          outline.toggle($0.id)
        }
      }
      await list.stage.wait { list.view.shownNotes == [1, 2] }
      list.tap(0, 0)
      await list.stage.wait { list.view.shownNotes == [1, 10, 2] }
    }

    @Test func aStickerGoesOnTheTileThatWasTapped() async throws {
      let page = Page(name: "store", cells: Page.store.cells, start: .eitherRoute { StoreScreen(list: $0) })
      let visit = await Visit(page, by: .presenter)
      let view = try #require(visit.opened.view as? UICollectionView)
      let path = IndexPath(item: 2, section: 2)
      view.tapAsUser(path)
      await visit.settle()
      let sticker = try #require(view.showing(StickerCell.self).first { $0.title.text == "× 1" })
      let tile = try view.place(of: #require(view.cellForItem(at: path)))
      #expect(view.place(of: sticker).maxX == tile.maxX + 5 && view.place(of: sticker).minY == tile.minY - 5)
    }

    @Test func aCompanyOpensThroughThePresenterAndStaysOpen() async throws {
      let visit = await Visit(.companies, by: .presenter)
      let view = try #require(visit.opened.view as? UICollectionView)
      view.tapAsUser(IndexPath(item: 0, section: 1))
      await visit.settle()
      #expect(view.showing(CompanyLogoCell.self).map(view.place(of:)) == [rect(0, 120, 375, 70)])
      await visit.use("Shuffle")
      #expect(view.showing(CompanyLogoCell.self).map(\.title.text) == [Company(number: 1).name])
      for _ in 0..<8 { await visit.use("Remove") }
      #expect(visit.labels == ["No companies, Add one to begin."])
    }
  }
}
