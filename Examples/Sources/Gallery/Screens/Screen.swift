import Listwright

/// The state and the description of one screen. It names no toolkit, so every app can show it.
@MainActor
protocol Screen: AnyObject {
  /// What goes in the toolbar. It is read once.
  var controls: [ScreenControl] { get }
  /// A line to go under the title. It is read again when an `@Observable` value behind it changes.
  var status: String { get }
  /// A second, narrow list that goes beside the screen's own.
  var sideList: (any HostedList)? { get }

  /// What to show in a pane beside the list. It is read as `status` is, and is nil throughout on a screen with no pane.
  var detail: ScreenDetail? { get }
  /// Called before the app quits.
  func close()
}

extension Screen {
  var controls: [ScreenControl] { [] }
  var sideList: (any HostedList)? { nil }
  var detail: ScreenDetail? { nil }
  func close() {}
}

/// What a screen's detail pane shows.
struct ScreenDetail {
  let title: String
  let text: String
}

/// A control that belongs to a screen and lies outside its list, such as a toolbar button.
enum ScreenControl {
  case button(String, action: @MainActor () -> Void)
  /// A button with a freedesktop icon, which is read again when an `@Observable` value behind it changes.
  case iconButton(String, icon: @MainActor () -> String, action: @MainActor () -> Void)
  case toggle(String, action: @MainActor (Bool) -> Void)
  /// A field that reports each key.
  case search(String, action: @MainActor (String) -> Void)
  /// A field below the list that reports its text on Return, and then empties.
  case composer(String, action: @MainActor (String) -> Void)
}
