/// The engine behind a list. Apps use it through ``HostedList``.
///
/// This class is what a host holds. The work is done by the parts in `EngineParts`, in the order that
/// `PassRunner` gives.
@MainActor
public final class ListEngine {
  /// Called before the app reads a result. A host that is free to run the waiting pass does so.
  package var willRead: () -> Void = {}
  package internal(set) var axis: ListAxis = .vertical
  var contentInsets: ListInsets = .zero
  package internal(set) var fittingLimit: Double?
  /// The mode that the app has set. Edit mode overrides it.
  var selectionMode: ListSelectionMode = .none

  let parts: EngineParts = EngineParts()
  private let runner: PassRunner
  private let fitter: LengthFitter

  package init() {
    (runner, fitter) = (PassRunner(parts), LengthFitter(parts))
    presentation.onChange = { [weak self] in
      guard let self else { return }
      if fittingLimit != nil && presentation.needsResolving { host?.fittingLengthMayChange() }
      setNeedsPass()
    }
    presentation.onScrollCall = { [weak self] in self?.parts.scrolling.request(ScrollRequest($0)) }
    presentation.onBeginEditing = { [weak self] key in
      self?.parts.scrolling.request(
        ScrollRequest(destination: .key(key), aligning: Aligning(alignment: .nearest), beginsEditing: true))
    }
    parts.pool.onScrollSideways = { [sideways = parts.scrolling.sideways] in sideways.scroll(to: $0) }
    parts.pool.onInvalidateSize = { [weak self] cell, isAnimated in
      guard let self, let element = parts.cells.element(using: cell) else { return }
      fitter.forget()
      runner.invalidateSize(of: element, isAnimated: isAnimated)
    }
  }

  /// The host, which the engine does not keep alive. Once it is nil, the app is not called again.
  package var host: (any ListHost)? {
    get { parts.link.host }
    set { parts.link.host = newValue }
  }

  /// The host's way to put text on the clipboard.
  package var writeClipboard: (String) -> Void {
    get { parts.interactions.copier.writeClipboard }
    set { parts.interactions.copier.writeClipboard = newValue }
  }

  /// The host's way to get the clipboard's text, which may come later.
  package var readClipboard: (@escaping (String?) -> Void) -> Void {
    get { parts.interactions.copier.readClipboard }
    set { parts.interactions.copier.readClipboard = newValue }
  }

  package var cursor: RowCursor { parts.interactions.cursor }
  package var presentation: ListPresentation { parts.presentation }
  package var input: any ListInput { parts.interactions }
  package var findStatus: FindStatus { parts.finder.status }
  /// Whether some section on screen is `findable`.
  package var isFindable: Bool { parts.finder.isAvailable }
  package var isInPass: Bool { runner.isInPass }
  /// Whether a cell has read an observable value that has since changed, so that a pass is due.
  package var hasOutdatedCells: Bool { runner.isDrawn && !parts.cells.outdatedElements.isEmpty }
  var isDrawn: Bool { runner.isDrawn }
  var isLaidOut: Bool { runner.isLaidOut }

  /// Brings the host up to date, and then calls the app back. A call from inside a pass asks for another pass.
  package func runPass() {
    guard let host else { return }
    guard !isInPass else { return host.setNeedsPass() }
    runner.runPass(on: host, axis: axis, contentInsets: contentInsets)
  }

  /// Makes one cell that does not show yet, if there is time for it before the host's deadline.
  package func useIdleTime() -> IdleRequest { runner.useIdleTime() }

  /// The sections that can be broader than the list, in view or not.
  package var sidewaysSections: [SectionDescription] {
    parts.scrolling.sideways.overflows.sections.map { parts.stack.sections[$0].description }
  }

  /// Whether the list opens with inset groups. Only the first sections count, so the answer is cheap in any list.
  package var hasInsetGroups: Bool {
    parts.stack.sections.prefix(16).contains { $0.description.look?.isInset == true }
  }

  /// How many descriptions have been applied, so that a host can keep what it has worked out from one.
  package var updateCount: Int { parts.stack.updateCount }

  /// - Parameter breadth: The breadth to answer for. By default it is the viewport's.
  package func fittingLength(upTo limit: Double, breadth: Double? = nil) -> Double {
    guard var viewport = host?.viewport else { return 0 }
    if !(limit >= 0) {
      presentation.log.report(
        ListDiagnostic(
          cause: "The limit of a fitting length is \(limit), so 0 is used.", fix: "Give a positive number."))
      setNeedsPass()
    }
    viewport.size = axis.turn(AxisSize(length: limit, breadth: breadth ?? axis.turn(viewport.size).breadth))
    let indexBreadth = input.indexTitles.titles.isEmpty ? 0 : viewport.indexBreadth
    return fitter.length(
      in: Projection(viewport, axis: axis, contentInsets: contentInsets).keepingClear(indexBreadth),
      isDrawn: isDrawn, isInPass: isInPass)
  }

  /// Measures every cell again, as after a change of font or theme.
  package func invalidateSizes() {
    fitter.forget()
    parts.cells.allElements.forEach(parts.measurer.forgetSize(of:))
    setNeedsPass()
  }

  /// Takes a host's word that a view needs another size.
  package func invalidateSize(of view: any HostedView) {
    if let element = parts.cells.element(showing: view) {
      fitter.forget()
      runner.invalidateSize(of: element, isAnimated: false)
    }
  }

  func setNeedsPass() {
    parts.link.setNeedsPass()
  }
}
