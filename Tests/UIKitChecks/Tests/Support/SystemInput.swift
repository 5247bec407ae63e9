#if os(Linux)
import ListwrightUIKit
import Testing
@testable import UIKit

/// A context menu that is open in a list.
@MainActor
struct OpenMenu {
  let interaction: UIContextMenuInteraction
  let configuration: UIContextMenuConfiguration

  /// Holds a finger at a point of a view, and returns nil if no menu opens.
  init?(in view: UIView, x: CGFloat = 100, y: CGFloat) {
    guard let interaction = view.interactions.compactMap({ $0 as? UIContextMenuInteraction }).first,
      let made = interaction.delegate?.contextMenuInteraction(
        interaction, configurationForMenuAtLocation: CGPoint(x: x, y: y))
    else { return nil }
    (self.interaction, configuration) = (interaction, made)
    interaction.delegate?.contextMenuInteraction(interaction, willDisplayMenuFor: made, animator: nil)
  }

  var liftedView: UIView? {
    interaction.delegate?.contextMenuInteraction(
      interaction, configuration: configuration, highlightPreviewForItemWithIdentifier: NSString(string: ""))?
      .view
  }

  func close() {
    interaction.delegate?.contextMenuInteraction(interaction, willEndFor: configuration, animator: nil)
  }

  func tapPreview() {
    interaction.delegate?.contextMenuInteraction(
      interaction, willPerformPreviewActionForMenuWith: configuration, animator: MenuAnimator())
    close()
  }
}

extension UIContextMenuConfiguration {
  var entries: [UIMenuElement] { actionProvider?([])?.children ?? [] }

  /// Chooses the entry that has a title, in any submenu.
  func choose(_ title: String) {
    func actions(in element: UIMenuElement) -> [UIAction] {
      (element as? UIMenu)?.children.flatMap(actions) ?? [element as? UIAction].compactMap { $0 }
    }
    entries.flatMap(actions).first { $0.title == title }.map { $0.handler($0) }
  }
}

extension DragSession {
  /// A drag from another app.
  convenience init(_ providers: [NSItemProvider]) {
    self.init()
    (items, isFromAnotherApp) = (providers.map(UIDragItem.init), true)
  }

  /// Lifts whatever is at a height of the window, and returns nil if that is nothing.
  convenience init?(from list: ListScrollView, y: CGFloat, begins: Bool = true) {
    self.init()
    locationInWindow = CGPoint(x: 100, y: y)
    guard let source = list.dragInteraction, source.isEnabled else { return nil }
    items = source.delegate?.dragInteraction(source, itemsForBeginning: self) ?? []
    guard !items.isEmpty else { return nil }
    if begins { source.delegate?.dragInteraction(source, sessionWillBegin: self) }
  }

  /// Moves over a list, and returns what it proposes. It is nil if the list does not handle the drag.
  @discardableResult
  func move(over list: ListScrollView, y: CGFloat, from source: ListScrollView? = nil) -> UIDropOperation? {
    locationInWindow.y = y
    source?.dragInteraction.map { $0.delegate?.dragInteraction($0, sessionDidMove: self) }
    guard let target = list.dropInteraction, target.delegate?.dropInteraction(target, canHandle: self) == true
    else { return nil }
    return target.delegate?.dropInteraction(target, sessionDidUpdate: self).operation
  }

  func end(over list: ListScrollView, from source: ListScrollView?, drops: Bool = true) {
    if let target = list.dropInteraction {
      if drops { target.delegate?.dropInteraction(target, performDrop: self) }
      target.delegate?.dropInteraction(target, sessionDidEnd: self)
    }
    source?.dragInteraction.map {
      $0.delegate?.dragInteraction($0, session: self, didEndWith: drops ? .move : .cancel)
    }
  }
}

extension ListScrollView {
  fileprivate var dragInteraction: UIDragInteraction? {
    interactions.compactMap { $0 as? UIDragInteraction }.first
  }
  fileprivate var dropInteraction: UIDropInteraction? {
    interactions.compactMap { $0 as? UIDropInteraction }.first
  }
}

extension ListFixture {
  /// Takes the first recognizer that passes a test through some points, and returns whether it began.
  @discardableResult
  func trace(_ points: [CGPoint], with isWanted: (UIGestureRecognizer) -> Bool) async -> Bool {
    guard let recognizer = view.gestureRecognizers?.first(where: isWanted) else { return false }
    for (index, point) in points.enumerated() {
      recognizer.locationInWindow = point
      (recognizer as? UIPanGestureRecognizer)?.translation = CGPoint(
        x: point.x - points[0].x, y: point.y - points[0].y)
      guard recognizer.enter(index == 0 ? .began : .changed) else { return false }
      await stage.step()
    }
    recognizer.enter(.ended)
    await settle()
    return true
  }
}
#endif
