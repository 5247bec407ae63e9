import ListwrightTesting
import Testing
import Waiting

struct Message: Identifiable, Hashable {
  var id: String
  var text = ""
  var height = 50.0

  init(_ id: String, _ text: String = "", height: Double = 50) {
    self.id = id
    self.text = text
    self.height = height
  }
}

struct Title: Hashable {
  var text: String

  init(_ text: String) { self.text = text }
}

/// One message for each character.
func messages(_ ids: String) -> [Message] { ids.map { Message(String($0)) } }

func messages(_ range: Range<Int>, height: Double = 50) -> [Message] {
  range.map { Message("m\($0)", height: height) }
}

func rect(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> ListRect {
  ListRect(x: x, y: y, width: width, height: height)
}

func point(_ x: Double, _ y: Double) -> ListPoint { ListPoint(x: x, y: y) }

/// Lets other tasks run until a condition holds, and records an issue if it does not by the deadline.
@MainActor func wait(_ location: SourceLocation = #_sourceLocation, until condition: () -> Bool) async {
  let holds = await eventually(condition)
  #expect(holds, "The condition never came to hold.", sourceLocation: location)
}

/// A cell that remembers all that it is told.
final class Probe<Content>: ListCell {
  var content: Content?
  var context: CellContext?
  var state: CellState?
  var reuseCount = 0
  var onConfigure: ((Content) -> Void)?
  var onUpdate: (() -> Void)?
  var action: (() -> Void)?

  static func make() -> Probe { Probe() }
  func connect(to context: CellContext) { self.context = context }
  func prepareForReuse() { reuseCount += 1 }

  func configure(with content: Content) {
    self.content = content
    onConfigure?(content)
  }

  func update(for state: CellState) {
    self.state = state
    onUpdate?()
  }
}

extension HeadlessList {
  /// 375 wide, with messages that measure as they say, and diagnostics kept off standard error.
  static func sample(height: Double = 500, scale: Double = 1) -> HeadlessList {
    let list = HeadlessList(width: 375, height: height, scale: scale)
    list.measure(Message.self) { message, _ in message.height }
    list.register(Probe<Message>.self)
    list.onDiagnostic = { _ in }
    return list
  }

  /// Shows one section, "s".
  func show(_ items: [Message], animated: Bool = true, completion: (() -> Void)? = nil) {
    show(animated: animated, { ListSection("s", items: items) }, completion: completion)
  }

  /// Settles, and goes on doing so until the loaders have ended and the list starts no other load.
  func finishLoading(_ location: SourceLocation = #_sourceLocation) async {
    await wait(location) {
      settle()
      return [startLoader, endLoader].allSatisfy { if case .loading = $0?.state { false } else { true } }
    }
  }

  /// All that the user can see, the scrollbar too, to a hundredth of a point.
  var picture: String {
    func text(_ numbers: Double...) -> String {
      numbers.map { "\(($0 * 100).rounded() / 100 + 0)" }.joined(separator: " ")
    }
    let views = drawnViews.filter(\.isVisible).map { view in
      let (frame, placement) = (view.frame, view.placement)
      return
        "\(view.identity?.kind as Any) \(view.identity?.item as Any) \(placement.depth) \(placement.isCrossing) "
        + text(frame.x, frame.y, frame.width, frame.height, placement.opacity)
    }
    return ([text(offset, contentLength)] + views.sorted()).joined(separator: "\n")
  }

  var visibleIDs: [String] { visibleItems(Message.self).map(\.id) }

  func y(_ id: String, in section: String = "s") -> Double? { frame(of: id, in: section)?.y }

  func probe(_ id: String, in section: String = "s") -> Probe<Message>? {
    cell(for: id, in: section) as? Probe<Message>
  }
}
