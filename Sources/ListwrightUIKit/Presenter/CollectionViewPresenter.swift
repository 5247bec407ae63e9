#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import ListwrightDiff
import UIKit

/// Shows descriptions in an app's own collection view, with batch updates and Apple's compositional layout.
///
/// It becomes the view's data source and delegate, and replaces its layout. Keep it for as long as the view.
///
/// ```swift
/// let presenter = CollectionViewPresenter(collectionView)
/// presenter.show {
///   ListSection("names", items: ["Ada", "Grace"]) { name in
///     var content = UIListContentConfiguration.cell()
///     content.text = name
///     return ListRow(content)
///   }
/// }
/// ```
@MainActor
public final class CollectionViewPresenter: ListPresenting {
  /// The state behind `show` and the other methods. Apps have no need of it.
  public let presentation: ListPresentation = ListPresentation()
  /// The view that it drives.
  public let collectionView: UICollectionView

  /// Hears of scrolling, of the start and the end of a drag, and of the end of a deceleration, of an animated
  /// scroll and of a scroll to the top.
  public weak var scrollDelegate: (any UIScrollViewDelegate)?

  /// Gives a section a layout of UIKit's own, in place of the one that it describes, or nil to keep that.
  ///
  /// It is given the section's id. A header or a footer shows where the layout has a boundary item of UIKit's kind for
  /// it, and any other view where the layout has an item with the name of its kind. Nothing checks such a layout, and
  /// it has no swipes or look but those that it sets up itself. If it would give another answer for the same section, set it again.
  public var sectionProvider:
    ((AnyHashable, any NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?)?
  {
    didSet { layout.invalidateLayout() }
  }

  /// The colour behind a pinned header or footer, so that no row shows through it.
  ///
  /// With nil, the default, it is the first opaque background of the collection view and its superviews.
  public var backdropColor: UIColor? {
    didSet { refreshVisibleViews() }
  }

  typealias Section = DiffSection<PresentedSection, PresentedItem>

  /// The sections and items that the data source reports to UIKit now.
  var sections: [Section] = []
  var appearances: Appearances = Appearances()
  let runningActions: RunningActions = RunningActions()
  /// Whether the data and the cells disagree, in the middle of an update.
  var isApplyingBatches: Bool = false
  /// Whether the user has moved an item since the last update, so that `sections` differs from its description.
  var hasUserMove: Bool = false
  /// The titles that UIKit last read for its index.
  var shownIndex: [String] = []
  var hasShown: Bool = false
  /// The edit mode that the cells were last given. A collection view controller sets the view's own first.
  var showsEditing: Bool = false
  var keyToEdit: ItemKey?
  /// The calls to make once the waiting description, if there is one, has been applied.
  var callsAfterUpdate: [() -> Void] = []
  var layoutFacts: [AnyHashable: SectionLayoutFacts] = [:]
  var placeholder: (view: SupplementaryView, replaced: UIView?)?
  let cells: PresenterCells
  let layout: PresenterLayout
  let dragging: PresenterDragging = PresenterDragging()
  let scrolling: PresenterScrolling = PresenterScrolling()
  let refreshIndicator: RefreshIndicator = RefreshIndicator()
  let events: PresenterEvents = PresenterEvents()
  let presence: ScenePresence
  let axis: ListAxis
  let queue: UpdateQueue = UpdateQueue()
  private let bridge: PresenterBridge = PresenterBridge()
  private var typingTarget: ActionTarget?

  /// Takes over a collection view, which will scroll along `axis`.
  public init(_ collectionView: UICollectionView, axis: ListAxis = .vertical) {
    self.collectionView = collectionView
    self.axis = axis
    presence = ScenePresence(collectionView)
    cells = PresenterCells(collectionView, presentation: presentation)
    let configuration: UICollectionViewCompositionalLayoutConfiguration = .init()
    configuration.scrollDirection = axis == .vertical ? .vertical : .horizontal
    layout = PresenterLayout(
      sectionProvider: { [bridge] index, environment in
        bridge.presenter?.layoutSection(at: index, in: environment)
          ?? .make(.list, itemCount: 1, axis: axis, in: environment)
      }, configuration: configuration)
    registerStockCells()
    DroppedFiles.removeLeftoversOnce()
    (bridge.presenter, dragging.presenter, scrolling.presenter) = (self, self, self)
    connectParts()
    collectionView.dataSource = bridge
    collectionView.delegate = bridge
    collectionView.reloadData()
    collectionView.collectionViewLayout = layout
  }

  private func connectParts() {
    queue.update = makeUpdateWork()
    queue.mustWait = { [collectionView] in collectionView.isHeldByUser }
    cells.onObservedChange = { [weak self] in self?.refreshVisibleViews() }
    layout.limits = { [weak self] path in
      self?.section(at: path.section).map { SizeLimits($0.model.translation, item: path.item) }
    }
    presentation.onChange = { [weak self] in self?.queue.request() }
    runningActions.onChange = presentation.onChange
    presentation.onScrollCall = { [weak self] in self?.scrolling.start($0) }
    presentation.onBeginEditing = { [weak self] key in
      self?.keyToEdit = key
      self?.queue.request()
    }
    presence.onChange = { [weak self] in
      guard let self else { return }
      if !isApplyingBatches { sendAppearances() }
      queue.request()
    }
    ViewWatcher(watching: collectionView).onChange = presence.onChange
    // A new index waits for the end of the user's typing.
    let target = ActionTarget { [weak self] _ in self?.queue.request() }
    typingTarget = target
    for name in [UITextField.textDidEndEditingNotification, UITextView.textDidEndEditingNotification] {
      NotificationCenter.default.addObserver(target, selector: ActionTarget.selector, name: name, object: nil)
    }
  }

  /// Whether the user can see the collection view.
  var isOnScreen: Bool { collectionView.window != nil && !presence.isInBackground }

  func section(at index: Int) -> Section? {
    sections.indices.contains(index) ? sections[index] : nil
  }

  func item(at path: IndexPath) -> PresentedItem? {
    section(at: path.section).flatMap { $0.items.indices.contains(path.item) ? $0.items[path.item] : nil }
  }

  /// The section's layout, which is kept while the section has its own items and the same room.
  func translation(of section: Section, in container: LayoutContainer) -> SectionTranslation {
    let model: PresentedSection = section.model
    let hasOwnItems: Bool =
      !isApplyingBatches && !hasUserMove
      || section.items.count == model.description.items.count
        && section.items.enumerated().allSatisfy { $1.section === model && $1.index == $0 }
    if hasOwnItems, let known = model.translation, known.container == container {
      return known
    }
    let translation: SectionTranslation = model.translate(
      section.items, in: container, presentation: presentation)
    guard hasOwnItems else { return translation }
    model.translation = translation
    if translation.limitsSizes || translation.shape.isSystemList { cells.limitSizes(in: model) }
    for problem in translation.problems {
      presentation.reportAfterUIKitReturns(
        ListDiagnostic(
          section: model.description.id, item: problem.item.map { section.items[$0].id },
          cause: problem.cause,
          fix: problem.fix))
    }
    return translation
  }

  private func layoutSection(at index: Int, in environment: any NSCollectionLayoutEnvironment)
    -> NSCollectionLayoutSection?
  {
    guard let section = section(at: index) else { return nil }
    let own = sectionProvider?(section.model.description.id, environment)
    let made: NSCollectionLayoutSection
    if let own {
      (made, section.model.translation) = (own, nil)
    } else {
      let shape = translation(of: section, in: LayoutContainer(environment, axis: axis)).shape
      made = .make(shape, list: shape.isSystemList ? systemList(look: shape.look, in: environment) : nil)
    }
    layoutFacts[section.model.description.id] = SectionLayoutFacts(made, isProvided: own != nil, axis: axis)
    layout.registerDecorations(of: made)
    return made
  }
}
#endif
