import ListwrightUIKit
import UIKit

/// One entry of the gallery: a portable screen, and the cells that show it on iOS.
@MainActor
struct Page {
  /// The two ways to show a description.
  enum Route: String, CaseIterable {
    case scrollView = "ListScrollView"
    case presenter = "Presenter"
  }

  /// A screen with the view that it shows in. It keeps both alive.
  struct Opened {
    let view: UIScrollView
    let list: any ListPresenting
    let screen: any Screen
  }

  /// What a screen is given.
  enum Start {
    case eitherRoute(@MainActor (any ListPresenting) -> any Screen)
    /// For paging, selection and the rest of what only the engine has.
    case engine(@MainActor (ListScrollView) -> any Screen)
  }

  let name: String
  var cells: [any ListCell.Type] = []
  var isGrouped: Bool = false
  let start: Start

  var routes: [Route] {
    if case .eitherRoute = start { Route.allCases } else { [.scrollView] }
  }

  func open(by route: Route) -> Opened {
    if route == .presenter, case .eitherRoute(let makeScreen) = start {
      let view = UICollectionView(
        frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
      let presenter = CollectionViewPresenter(view)
      prepare(presenter, view)
      return Opened(view: view, list: presenter, screen: makeScreen(presenter))
    }
    let list = ListScrollView(frame: .zero)
    prepare(list, list)
    return switch start {
    case .eitherRoute(let makeScreen): Opened(view: list, list: list, screen: makeScreen(list))
    case .engine(let makeScreen): Opened(view: list, list: list, screen: makeScreen(list))
    }
  }

  private func prepare(_ list: some ListPresenting, _ view: UIScrollView) {
    view.backgroundColor = isGrouped ? .systemGroupedBackground : .systemBackground
    view.keyboardDismissMode = .interactive
    for cell in [HeadingCell.self, EmptyNoticeCell.self, PagingNoticeCell.self] + cells {
      list.register(cell)
    }
  }
}
