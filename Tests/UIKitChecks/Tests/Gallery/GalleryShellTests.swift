import ListwrightUIKit
import Testing
import UIKit

@testable import Gallery

extension UIKitTests {
  @MainActor struct GalleryShellTests {
    @Test(arguments: [Page.Route.swiftUI, .controller])
    func aMailboxInTheSideListChoosesTheMessages(route: Page.Route) async throws {
      let visit = await GalleryTests.Visit(.mail, by: route)
      #expect(visit.labels.first == "Invoice 10000, Accounts, unread")
      let side = try #require(visit.opened.side?.view as? ListScrollView)
      visit.stage.show(side)
      await visit.stage.wait { side.showing(MailboxCell.self).count == 4 }
      side.engine.input.press(at: ListPoint(x: 50, y: 50))
      side.engine.input.release(at: ListPoint(x: 50, y: 50), modifiers: .touch)
      await visit.stage.wait { visit.labels == ["No mail, Drag messages to this mailbox."] }
      #expect(visit.opened.screen.status == "0 in Archive" && visit.diagnostics == [])
    }

    @Test(arguments: Page.Route.allCases) func theMenuOpensAScreenByTheChosenRoute(route: Page.Route)
      async throws
    {
      let (stage, menu) = (Stage(), MenuController())
      let navigation = UINavigationController(rootViewController: menu)
      stage.window.rootViewController = navigation
      for (id, section) in [(route as AnyHashable, "routes"), ("fruits", "screens")] {
        await stage.settle()
        let frame = try #require(menu.list.frame(of: id, in: section))
        let point = ListPoint(x: 100, y: frame.y + frame.height / 2)
        menu.list.engine.input.press(at: point)
        menu.list.engine.input.release(at: point, modifiers: .touch)
      }
      await stage.wait { !stage.window.showing(FruitCell.self).isEmpty }
      #expect(menu.route == route && navigation.viewControllers.last?.title == "Fruits")
      #expect(stage.window.all(UICollectionView.self).count == (route == .presenter ? 1 : 0))
    }

    @Test func thePackagesHaveACellOfTheirOwnAndADetail() async throws {
      let visit = await GalleryTests.Visit(.packages, by: .controller)
      let list = try #require(visit.opened.view as? ListScrollView)
      for offset in stride(from: 0.0, to: 1_000, by: 100) where list.showing(PriorityCell.self).isEmpty {
        list.sidewaysOffset = offset
        await visit.settle()
      }
      #expect(list.showing(PriorityCell.self).first?.text?.isEmpty == false)
      let point = ListPoint(x: 50, y: 100)
      let key = try #require(list.item(at: point))
      let package = try #require(InstalledPackage.readAll().first { ItemKey($0.id, in: "packages") == key })
      list.engine.input.press(at: point)
      list.engine.input.release(at: point, modifiers: .touch)
      await visit.stage.wait { visit.opened.screen.detail?.title == package.name }
    }

    #if os(Linux)
    @Test func everyScreenOfTheDesktopGalleryIsHere() throws {
      let list = #filePath + "/../../../../../Examples/Sources/Gallery/Shell/Page+All.swift"
      let source = try String(contentsOf: URL(fileURLWithPath: list).standardized, encoding: .utf8)
      let names = source.matches(of: /[\s\[]\.(\w+)/).map { String($0.1) }
      #expect(Set(names) == Set(Page.all.map(\.name)))
    }
    #endif
  }
}
