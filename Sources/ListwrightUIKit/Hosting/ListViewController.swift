#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// A view controller whose view is a list. Subclass it, and call `list.show` or `list.observe`.
///
/// ```swift
/// final class NamesListController: ListViewController {
///   override func viewDidLoad() {
///     super.viewDidLoad()
///     listOptions = [.largeTitle]
///     list.show { ListSection("names", items: ["Ada", "Grace"], cell: NameCell.self) }
///   }
/// }
/// ```
open class ListViewController: UIViewController {
  /// What the controller does as a table view controller would.
  public struct ListOptions: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) {
      self.rawValue = rawValue
    }

    /// The navigation bar has a large title, which collapses as the list scrolls.
    public static var largeTitle: ListOptions { ListOptions(rawValue: 1) }
    /// The navigation bar has the Edit button, and `setEditing` sets the list's `isEditing`.
    public static var editButton: ListOptions { ListOptions(rawValue: 2) }
    /// The selection is cleared when the user comes back to the screen, except in edit mode.
    public static var clearsSelectionOnReturn: ListOptions { ListOptions(rawValue: 4) }
  }

  /// The controller's view.
  public let list: ListScrollView = ListScrollView(frame: .zero)

  /// There are none by default. Set them before the view appears, as in `viewDidLoad`.
  public var listOptions: ListOptions = []

  private var hasListAppeared: Bool = false
  private var listSearch: SearchReporter?

  /// Puts a search bar in the navigation bar, and calls `onChange` with its text whenever that changes.
  ///
  /// The results show in the list itself, so `onChange` should filter the model. The list scrolls to its start, to
  /// show the first of them. The controller keeps the closure.
  @discardableResult
  public func addListSearch(prompt: String? = nil, onChange: @escaping (String) -> Void) -> UISearchController
  {
    let search = UISearchController(searchResultsController: nil)
    let reporter = SearchReporter { [weak list] text in
      // This comes first, so that a request of the app's own replaces it.
      list?.scroll(toEdge: .start)
      onChange(text)
    }
    (search.searchResultsUpdater, search.obscuresBackgroundDuringPresentation) = (reporter, false)
    if let prompt { search.searchBar.placeholder = prompt }
    (listSearch, navigationItem.searchController, definesPresentationContext) = (reporter, search, true)
    return search
  }

  /// Makes the list the controller's view. Until you give it a background it has the system's, which is the grouped one
  /// while it opens with a form or other inset groups.
  open override func loadView() {
    if list.backgroundColor == nil { list.chooseBackground() }
    view = list
  }

  /// Carries out `listOptions`.
  open override func viewWillAppear(_ animated: Bool) {
    super.viewWillAppear(animated)
    if listOptions.contains(.largeTitle) {
      navigationController?.navigationBar.prefersLargeTitles = true
      navigationItem.largeTitleDisplayMode = .always
    }
    let buttons = navigationItem.rightBarButtonItems ?? []
    if listOptions.contains(.editButton) && !buttons.contains(editButtonItem) {
      navigationItem.rightBarButtonItems = [editButtonItem] + buttons
    }
    guard listOptions.contains(.clearsSelectionOnReturn), hasListAppeared, !list.isEditing else { return }
    let selection = list.selection
    list.selection = []
    // The user may give up a swipe back.
    transitionCoordinator?.notifyWhenInteractionChanges { [weak list] context in
      if context.isCancelled { list?.selection = selection }
    }
  }

  /// Gives the list the hardware keyboard, unless something else has it, and flashes its scroll indicators.
  open override func viewDidAppear(_ animated: Bool) {
    super.viewDidAppear(animated)
    hasListAppeared = true
    if list.window?.firstResponderWithin == nil { list.becomeFirstResponder() }
    list.flashScrollIndicators()
  }

  /// With the `editButton` option, takes the list into edit mode or out of it.
  open override func setEditing(_ editing: Bool, animated: Bool) {
    super.setEditing(editing, animated: animated)
    if listOptions.contains(.editButton) { list.isEditing = editing }
  }
}

/// UIKit also calls its updater when the search bar merely gains or loses the focus. This passes on only new text.
@MainActor
private final class SearchReporter: NSObject, UISearchResultsUpdating {
  private let onChange: (String) -> Void
  private var text: String = ""

  init(_ onChange: @escaping (String) -> Void) {
    self.onChange = onChange
    super.init()
  }

  func updateSearchResults(for searchController: UISearchController) {
    let latest = searchController.searchBar.text ?? ""
    guard latest != text else { return }
    text = latest
    onChange(latest)
  }
}
#endif
