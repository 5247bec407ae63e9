import Foundation

/// Why something that the user chose was not done. Nothing has run, not even in part.
///
/// Without `onActionFailure`, the four causes that the user cannot see on screen give a diagnostic: lost items, too
/// many items, a failed load and an unreadable drop. To translate a failure, switch over it.
public enum ListActionFailure: LocalizedError {
  /// The chosen items have left the list.
  case itemsGone
  /// A paged source has changed, and some of the chosen items could not be found again.
  case itemsLost
  /// The action is no longer the one that the user saw.
  case actionChanged
  /// More items would have had to be loaded than `limit`.
  case tooManyItems(limit: Int)
  /// More items would have been selected than the list's `selectionLimit`, which this gives.
  case selectionLimit(Int)
  /// Some of the chosen items could not be loaded.
  case loadFailed(any Error)
  /// Something that another app dropped could not be read.
  case unreadableDrop(reason: String)

  /// The reason in English, as a sentence for the user.
  public var errorDescription: String? {
    switch self {
    case .itemsGone: "The items are no longer there."
    case .itemsLost:
      "The list has changed, and some of the chosen items could not be found. Select them again."
    case .actionChanged: "The action has changed since it was shown."
    case .tooManyItems(let limit): "More than \(limit) items would have to be loaded. Select fewer."
    case .selectionLimit(let limit): "No more than \(limit) can be selected."
    case .loadFailed(let error): "Some of the chosen items could not be loaded. \(error.localizedDescription)"
    case .unreadableDrop(let reason): "A dropped item could not be read. \(reason)"
    }
  }
}
