import ListwrightSwiftUI
import SwiftUI
import UIKit

/// The menu of screens, and a choice of the route by which they are shown.
final class MenuController: ListViewController {
  var route: Page.Route = .swiftUI { didSet { showMenu() } }
  private var query: String = "" { didSet { showMenu() } }

  override func viewDidLoad() {
    super.viewDidLoad()
    title = "Listwright"
    listOptions = [.largeTitle, .clearsSelectionOnReturn]
    addListSearch(prompt: "Search the screens") { [weak self] in self?.query = $0.lowercased() }
    (list.selectionMode, list.backgroundColor) = (.single, .systemGroupedBackground)
    list.register(EmptyNoticeCell.self)
    showMenu()
  }

  func open(_ page: Page, animated: Bool) {
    let controller = UIHostingController(rootView: PageView(opened: page.open(by: route)))
    controller.title = page.name.capitalized
    controller.navigationItem.largeTitleDisplayMode = .never
    navigationController?.pushViewController(controller, animated: animated)
  }

  private func showMenu() {
    let pages = Page.all.filter { $0.routes.contains(route) && (query.isEmpty || $0.name.contains(query)) }
    list.show {
      if query.isEmpty {
        ListSection("routes", items: Page.Route.allCases) { [route] in
          Self.row($0.rawValue, detail: $0 == route ? "In use" : nil)
        }
        .look(.insetGrouped)
        .selectable { _ in false }
        .onSelect { [weak self] in self?.route = $0 }
      }
      ListSection("screens", items: pages, id: { $0.name }, row: { Self.row($0.name.capitalized) })
        .look(.insetGrouped)
        .onActivate { [weak self] in self?.open($0, animated: true) }
      ListPlaceholder(EmptyNotice(title: "No such screen", advice: "Try another name."))
    }
  }

  private static func row(_ text: String, detail: String? = nil) -> ListRow {
    var content = UIListContentConfiguration.cell()
    (content.text, content.secondaryText) = (text, detail)
    return ListRow(content)
  }
}
