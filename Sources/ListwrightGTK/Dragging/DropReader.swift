#if GTK
import CListwrightGTK
import Foundation
import Listwright

/// Reads the text or the files that another app has dropped, and then finishes the drop.
@MainActor
final class DropReader {
  private let drop: OpaquePointer
  private let payload: DragPayload
  private var pending: PendingDrop
  private weak var presentation: ListPresentation?

  init(
    _ drop: OpaquePointer, into payload: DragPayload, pending: PendingDrop, for presentation: ListPresentation
  ) {
    self.presentation = presentation
    self.drop = drop
    self.payload = payload
    self.pending = pending
  }

  /// GTK keeps the drop, and through the callback's data this object, until the values have arrived or cannot.
  func start() {
    gdk_drop_read_value_async(
      drop, pending.wantsFiles ? gdk_file_list_get_type() : listwright_string_type(), G_PRIORITY_DEFAULT, nil,
      { _, result, data in
        data.map { Unmanaged<DropReader>.fromOpaque($0).takeRetainedValue().finish(result) }
      },
      Unmanaged.passRetained(self).toOpaque())
  }

  private func finish(_ result: OpaquePointer?) {
    var error: UnsafeMutablePointer<GError>?
    defer { g_clear_error(&error) }
    guard let value = gdk_drop_read_value_finish(drop, result, &error) else {
      return fail(error.map { String(cString: $0.pointee.message) } ?? "")
    }
    if pending.wantsFiles {
      // A browser offers a link in the same format as a file.
      let addresses = Self.addresses(in: g_value_get_boxed(value)?.assumingMemoryBound(to: GSList.self))
      let files = addresses.compactMap { $0 }.filter(\.isFileURL)
      if files.isEmpty, let asText = pending.asText {
        pending = asText
        return start()
      }
      guard files.count == addresses.count else { return fail("It is not a file on this computer.") }
      payload.files = files
    } else {
      payload.texts = g_value_get_string(value).map { [String(cString: $0)] } ?? []
    }
    listwright_finish_drop(drop, gboolean(pending.deliver()))
  }

  private func fail(_ reason: String) {
    listwright_finish_drop(drop, gboolean(false))
    presentation?.report(.unreadableDrop(reason: reason))
  }

  private static func addresses(in list: UnsafeMutablePointer<GSList>?) -> [URL?] {
    guard let list else { return [] }
    return sequence(first: list) { $0.pointee.next }.map { node in
      guard let address = g_file_get_uri(OpaquePointer(node.pointee.data)) else { return nil }
      defer { g_free(address) }
      return URL(string: String(cString: address))
    }
  }
}
#endif
