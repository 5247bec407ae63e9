/// Something that can be done to a row: a swipe button on touch, an entry of its menu, and an action for assistive
/// technologies.
///
/// ```swift
/// RowAction("Flag", image: .symbol(apple: "flag", gtk: "starred-symbolic"), isChecked: mail.isFlagged) { flag(mail) }
/// RowAction.separator
/// RowAction.submenu("Move to") { boxes.map { box in RowAction(box.name) { move(mail, to: box) } } }
/// ```
@MainActor
public struct RowAction {
  /// The action's name, shown as plain text.
  public internal(set) var title: String
  /// Whether the action removes something, and so is drawn as a warning.
  public let isDestructive: Bool
  /// The picture beside the title.
  public let image: ListImage?
  /// The colour of the action's swipe button. With nil it is grey, or red if the action is destructive.
  public let color: ListColor?
  /// Whether the action can be chosen. One that cannot is dimmed.
  public internal(set) var isEnabled: Bool
  /// Whether a menu shows a check mark beside the action, or nil if the action is not one that can be checked.
  public let isChecked: Bool?
  /// The entries of a submenu, or nil if this is not one.
  public internal(set) var children: [RowAction]?
  /// Whether this is only a line between the entries of a menu.
  public private(set) var isSeparator: Bool = false
  /// What tells the action from others with its title.
  private(set) var identity: AnyHashable?
  /// Does nothing if the action is disabled.
  package internal(set) var perform: () -> Void
  /// What an `async` action does. `perform` starts it.
  private(set) var work: (@MainActor () async -> Void)?

  /// Creates an action.
  ///
  /// `systemImage` is short for an `image` that is one of the platform's own icons, by its name there.
  ///
  /// GTK shows none for a name that its theme lacks, so give `.symbol(apple:gtk:)` for both platforms.
  public init(
    _ title: String, image: ListImage? = nil, systemImage: String? = nil, color: ListColor? = nil,
    isDestructive: Bool = false, isEnabled: Bool = true, isChecked: Bool? = nil, perform: @escaping () -> Void
  ) {
    self.title = title
    self.image = image ?? systemImage.map { .symbol(apple: $0, gtk: $0) }
    self.color = color
    self.isDestructive = isDestructive
    self.isEnabled = isEnabled
    self.isChecked = isChecked
    self.perform = isEnabled ? perform : {}
  }

  /// Creates an action that takes time, as one that asks for a confirmation does.
  ///
  /// Until it returns, a swiped row stays open and the action cannot be started again for that row. It is not cancelled when
  /// the row or the list goes.
  public init(
    _ title: String, image: ListImage? = nil, systemImage: String? = nil, color: ListColor? = nil,
    isDestructive: Bool = false, isEnabled: Bool = true, isChecked: Bool? = nil,
    perform work: @escaping @MainActor () async -> Void
  ) {
    let start: () -> Void = { Task { await work() } }
    self.init(
      title, image: image, systemImage: systemImage, color: color, isDestructive: isDestructive,
      isEnabled: isEnabled, isChecked: isChecked, perform: start)
    self.work = isEnabled ? work : nil
  }

  /// Says which action this is, where its title does not, as with an action for each of several people.
  ///
  /// An action that is chosen from an open menu runs only if one with the same title and id is still offered.
  ///
  /// Without an id, an action is recognised by its title, and by whether it is destructive, enabled and checked. Among
  /// namesakes, the one that was shown runs as long as the rows have not changed.
  public func id(_ id: some Hashable) -> RowAction {
    var action = self
    action.identity = id
    return action
  }

  /// An entry that opens another menu. It is disabled if that is empty. A swipe leaves it out.
  public static func submenu(
    _ title: String, image: ListImage? = nil, @RowActionBuilder _ entries: () -> [RowAction]
  )
    -> RowAction
  {
    let children = entries()
    var submenu = RowAction(title, image: image, isEnabled: children.contains { !$0.isSeparator }) {}
    submenu.children = children
    return submenu
  }

  /// A line between the entries of a menu. A swipe leaves it out.
  public static var separator: RowAction {
    var separator = RowAction("", isEnabled: false) {}
    separator.isSeparator = true
    return separator
  }
}

/// Collects a row's actions. `if` and `switch` work inside it.
@resultBuilder
public enum RowActionBuilder: ArrayBuilder {
  /// What is collected.
  public typealias Element = RowAction

  /// Takes an array of actions.
  public static func buildExpression(_ actions: [RowAction]) -> [RowAction] { actions }
}
