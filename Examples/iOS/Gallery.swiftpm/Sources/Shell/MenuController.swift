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
    list.selectionMode = .single
    list.register(EmptyNoticeCell.self)
    showMenu()
  }

  /// Opens the screen of that name, if there is one.
  func open(_ name: String, animated: Bool) {
    if name == SwiftUIRows.name {
      // It has a navigation stack of its own, which cannot be pushed on another.
      let rows = UIHostingController(rootView: SwiftUIRows { [weak self] in self?.dismiss(animated: true) })
      rows.modalPresentationStyle = .fullScreen
      present(rows, animated: animated)
    } else if let page = Page.all.first(where: { $0.name == name }) {
      let controller = page.open(by: route).makeController()
      controller.title = name.capitalized
      controller.navigationItem.largeTitleDisplayMode = page.hasLargeTitle ? .always : .never
      navigationController?.navigationBar.prefersLargeTitles = true
      navigationController?.pushViewController(controller, animated: animated)
    }
  }

  private func showMenu() {
    let names =
      Page.all.filter { $0.routes.contains(route) }.map(\.name)
      + (route == .swiftUI ? [SwiftUIRows.name] : [])
    let found = names.filter { query.isEmpty || $0.lowercased().contains(query) }
    list.show {
      if query.isEmpty {
        ListSection("routes", items: Page.Route.allCases) { [route] in
          Self.row($0.rawValue, detail: $0 == route ? "In use" : nil)
        }
        .look(.insetGrouped)
        .selectable { _ in false }
        .onSelect { [weak self] in self?.route = $0 }
      }
      ListSection("screens", items: found) { Self.row($0.prefix(1).uppercased() + $0.dropFirst()) }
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
