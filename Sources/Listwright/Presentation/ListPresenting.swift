/// Anything that shows descriptions: every list, and the presenter of an app's own collection view.
///
/// ```swift
/// list.register(MailCell.self)
/// list.observe { ListSection("inbox", items: mailbox.mails) }
/// ```
@MainActor
public protocol ListPresenting: AnyObject {
  /// The state behind this protocol's methods. Apps have no need of it.
  var presentation: ListPresentation { get }
}

extension ListPresenting {
  /// Shows a description in place of the current one, before the next frame.
  ///
  /// It may be called at any time, from a callback too, and the latest call wins. `completion` is called
  /// exactly once, when the change and its animation are over. The first description is never animated.
  public func show(
    animated: Bool = true, @ListBuilder _ content: () -> ListContent, completion: (() -> Void)? = nil
  ) {
    presentation.show(content(), animated: animated, completion: completion)
  }

  /// Adds sections after those shown. They stay until the next `show` or `observe`.
  public func append(
    animated: Bool = true, @ListBuilder _ content: () -> ListContent, completion: (() -> Void)? = nil
  ) {
    presentation.append(content(), animated: animated, completion: completion)
  }

  /// Shows a description, and shows it again, at most once a frame, when an `@Observable` value that it read
  /// changes. That ends with the next `show` or `observe`.
  ///
  /// The list keeps `content`, so capture the list's owner weakly. What a row closure or a cell reads is
  /// observed by itself, under `show` too, and a change to that updates only its own row.
  public func observe(animated: Bool = true, @ListBuilder _ content: @escaping () -> ListContent) {
    presentation.observe(content, animated: animated)
  }

  /// Uses `cell` for portable content of its `Content` type, in place of any earlier or stock cell.
  ///
  /// Where no cell has exactly the content's type, the last one registered that can take it is used.
  public func register(_ cell: (some ListCell).Type) {
    presentation.register(cell)
  }

  /// Scrolls to a row of the latest description, on screen or not, and puts the keyboard's focus in its first field.
  public func beginEditing(_ id: some Hashable, in section: some Hashable) {
    presentation.onBeginEditing(ItemKey(id, in: section))
  }

  /// Reports a mistake as the list reports its own. It is for layers built on the list, such as forms.
  public func report(_ diagnostic: ListDiagnostic) {
    presentation.log.report(diagnostic)
    presentation.onChange()
  }

  /// How updates and scroll requests animate.
  public var animation: ListAnimation {
    get { presentation.animation }
    set { presentation.animation = newValue }
  }

  /// The metrics of flow sections that omit their own.
  public var flowDefaults: FlowMetrics {
    get { presentation.flowDefaults }
    set { presentation.flowDefaults = newValue }
  }

  /// The room between one section and the next, in points.
  public var sectionSpacing: Double {
    get { presentation.sectionSpacing }
    set { presentation.sectionSpacing = newValue }
  }

  /// The words that the list supplies itself. Its tables and its form use them too, unless they have their own.
  public var strings: ListStrings {
    get { presentation.strings }
    set { presentation.ownStrings = newValue }
  }

  /// Whether repeated ids are reported. It reads every id, so by default it is on only in debug builds.
  ///
  /// Until you set it, a section of more than 10,000 items is read when it first shows and whenever it has doubled, so that
  /// a long list stays quick to update. Repeats among plain `Hashable` values are normal, and are never reported.
  public var checksIdentity: Bool {
    get { presentation.identityCheck.isOn }
    set { presentation.identityCheck.choice = newValue }
  }

  /// Called when a menu's entry, a swipe, a copy, a drag or a drop is not carried out, so that you can tell the user.
  ///
  /// An action gets the items that the user chose, all of them, as they are now, or it does not run.
  public var onActionFailure: ((ListActionFailure) -> Void)? {
    get { presentation.onActionFailure }
    set { presentation.onActionFailure = newValue }
  }

  /// Receives diagnostics, at most 100 for a description. While it is nil, each goes once to standard error.
  public var onDiagnostic: ((ListDiagnostic) -> Void)? {
    get { presentation.log.handler }
    set { presentation.log.handler = newValue }
  }
}
