@MainActor
open class UIDragItem: NSObject {
  public let itemProvider: NSItemProvider
  open var previewProvider: (() -> UIDragPreview?)?

  public init(itemProvider: NSItemProvider) { self.itemProvider = itemProvider }
}

@MainActor open class UIDragPreview: NSObject {}
open class UITargetedDragPreview: UITargetedPreview {}

public enum UIDropOperation: UInt, Sendable { case cancel, forbidden, copy, move }

@MainActor
open class UIDropProposal: NSObject {
  public let operation: UIDropOperation

  public init(operation: UIDropOperation) { self.operation = operation }
}

@MainActor
public protocol UIDragDropSession: NSObjectProtocol {
  var items: [UIDragItem] { get }
  var allowsMoveOperation: Bool { get }
  func location(in view: UIView) -> CGPoint
}

@MainActor
public protocol UIDragSession: UIDragDropSession {
  var localContext: Any? { get set }
}

@MainActor
public protocol UIDropSession: UIDragDropSession {
  var localDragSession: (any UIDragSession)? { get }
}

/// One drag, as both its source and its targets see it.
final class DragSession: NSObject, UIDragSession, UIDropSession {
  var items: [UIDragItem] = []
  var localContext: Any?
  var locationInWindow = CGPoint.zero
  var isFromAnotherApp = false

  var allowsMoveOperation: Bool { !isFromAnotherApp }
  var localDragSession: (any UIDragSession)? { isFromAnotherApp ? nil : self }

  func location(in view: UIView) -> CGPoint { view.convert(locationInWindow, from: nil) }
}
