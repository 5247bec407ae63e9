#if GTK
import CListwrightGTK
import ListwrightLayout

/// One connection to a GObject signal of any signature. Releasing it disconnects the handler.
@MainActor
final class Signal {
  /// What a signal passed, counted from the first argument after its sender.
  struct Arguments {
    fileprivate let values: UnsafePointer<GValue>

    func integer(_ index: Int) -> Int { Int(g_value_get_int(values + index + 1)) }

    func text(_ index: Int) -> UnsafePointer<CChar>? { g_value_get_string(values + index + 1) }

    func object(_ index: Int) -> OpaquePointer? { OpaquePointer(g_value_get_object(values + index + 1)) }

    /// Reads this argument and the next as the x and y of a point.
    func point(_ index: Int) -> ListPoint {
      ListPoint(x: g_value_get_double(values + index + 1), y: g_value_get_double(values + index + 2))
    }
  }

  private let sender: UnsafeMutableRawPointer
  private let handler: @MainActor (Arguments) -> Bool
  private var id: gulong = 0

  /// Connects a handler that says whether it has dealt with an event, for the signals that ask.
  init(
    _ sender: some ObjectPointer, _ name: String, after: Bool = false,
    handler: @escaping @MainActor (Arguments) -> Bool
  ) {
    self.sender = g_object_ref(sender.object)
    self.handler = handler
    let closure: UnsafeMutablePointer<GClosure> = listwright_closure_new()
    g_closure_set_meta_marshal(closure, Unmanaged.passUnretained(self).toOpaque()) {
      _, result, _, values, _, data in
      guard let data, let values else { return }
      // The copy keeps the handler alive if it releases its own connection.
      let handler: @MainActor (Arguments) -> Bool =
        Unmanaged<Signal>.fromOpaque(data).takeUnretainedValue().handler
      listwright_answer(result, gboolean(handler(Arguments(values: values))))
    }
    id = g_signal_connect_closure(sender.object, name, closure, gboolean(after))
    g_closure_unref(closure)
  }

  convenience init(
    _ sender: some ObjectPointer, _ name: String, after: Bool = false,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(sender, name, after: after) { _ in
      action()
      return false
    }
  }

  isolated deinit {
    // Disposing of an object disconnects its handlers.
    if id != 0, g_signal_handler_is_connected(sender, id) != 0 { g_signal_handler_disconnect(sender, id) }
    g_object_unref(sender)
  }
}
#endif
