open class UIViewController: UIResponder {
  open var title: String?
  open var preferredContentSize = CGSize.zero
  open var definesPresentationContext = false
  public let navigationItem = UINavigationItem()
  public internal(set) weak var navigationController: UINavigationController?
  public internal(set) var transitionCoordinator: (any UIViewControllerTransitionCoordinator)?
  public private(set) var isEditing = false
  public private(set) lazy var editButtonItem = UIBarButtonItem()
  private var loadedView: UIView?

  public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) { super.init() }
  public required init?(coder: NSCoder) { super.init() }
  public convenience override init() { self.init(nibName: nil, bundle: nil) }

  open var view: UIView! {
    get {
      guard loadedView == nil else { return loadedView }
      loadView()
      viewDidLoad()
      return loadedView
    }
    set { loadedView = newValue }
  }

  open func loadView() { view = UIView() }
  open func loadViewIfNeeded() { _ = view }
  open func viewDidLoad() {}
  open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }
  open func viewWillAppear(_ animated: Bool) {}
  open func viewDidAppear(_ animated: Bool) {}
}
