/// Carries out the requests that move one carousel alone. Each cancels only the last for the same carousel.
@MainActor
final class CarouselRequests {
  struct Request {
    var item: ItemKey
    var alignment: ScrollAlignment
    var isAnimated: Bool
    var completion: ((Bool) -> Void)?
  }

  private let stack: SectionStack
  private let carousels: Carousels
  private let callbacks: CallbackQueue
  private let log: DiagnosticLog
  private var waiting: [Request] = []
  private var gliding: [Request] = []

  init(stack: SectionStack, carousels: Carousels, callbacks: CallbackQueue, log: DiagnosticLog) {
    self.stack = stack
    self.carousels = carousels
    self.callbacks = callbacks
    self.log = log
  }

  /// Whether a request waits for its carousel to arrive, which needs frames even if that is out of view.
  var isUnderWay: Bool { !gliding.isEmpty }

  func start(_ request: Request) {
    cancel(inSection: request.item.section)
    waiting.append(request)
  }

  func cancel(inSection id: AnyHashable) {
    for request in waiting + gliding where request.item.section == id { finish(request, hasLanded: false) }
    waiting.removeAll { $0.item.section == id }
    gliding.removeAll { $0.item.section == id }
  }

  /// Starts the waiting requests, and ends those that have arrived or whose items have gone.
  func advance(duration: Double, isNewDescription: Bool) {
    guard !waiting.isEmpty || !gliding.isEmpty else { return }
    gliding.removeAll { request in
      let section = stack.sectionIndex(of: request.item.section)
      let hasGone = section == nil || (isNewDescription && stack.place(of: request.item) == nil)
      guard hasGone || section.map(carousels.isGliding(section:)) == false else { return false }
      finish(request, hasLanded: !hasGone)
      return true
    }
    for request in waiting {
      guard let place = place(of: request.item) else {
        finish(request, hasLanded: false)
        continue
      }
      carousels.reveal(
        place, alignment: request.alignment, keepsAlignment: true, duration: request.isAnimated ? duration : 0
      )
      if carousels.isGliding(section: place.section) {
        gliding.append(request)
      } else {
        finish(request, hasLanded: true)
      }
    }
    waiting = []
  }

  private func finish(_ request: Request, hasLanded: Bool) {
    if let completion = request.completion { callbacks.append { completion(hasLanded) } }
  }

  private func place(of key: ItemKey) -> ItemPlace? {
    guard let place = stack.place(of: key) else {
      log.report(
        .missingItem(
          key, among: stack.sections.map(\.description),
          cause: "There is no such item to scroll to, so the carousel stays put."))
      return nil
    }
    guard stack.sections[place.section].geometry?.track == nil else { return place }
    log.report(
      ListDiagnostic(
        section: key.section, item: key.id, cause: "The section is not a carousel, so nothing moves.",
        fix: "Use scroll(to:in:) to move the list."))
    return nil
  }
}
