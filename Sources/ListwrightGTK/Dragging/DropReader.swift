#if GTK
import CListwrightGTK
import Foundation
import Listwright

/// Reads the text or the files that another app has dropped, and then finishes the drop.
@MainActor
final class DropReader {
  private let drop: OpaquePointer
  private let payload: DragPayload
  private let pending: PendingDrop

  init(_ drop: OpaquePointer, into payload: DragPayload, pending: PendingDrop) {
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
    if let value = gdk_drop_read_value_finish(drop, result, nil) {
      if pending.wantsFiles {
        payload.files = Self.files(in: g_value_get_boxed(value)?.assumingMemoryBound(to: GSList.self))
      } else {
        payload.texts = g_value_get_string(value).map { [String(cString: $0)] } ?? []
      }
    }
    listwright_finish_drop(drop, gboolean(pending.deliver()))
  }

  /// A browser offers a link in the same format as a file, and those are left out.
  private static func files(in list: UnsafeMutablePointer<GSList>?) -> [URL] {
    guard let list else { return [] }
    return sequence(first: list) { $0.pointee.next }.compactMap { node in
      guard let address = g_file_get_uri(OpaquePointer(node.pointee.data)) else { return nil }
      defer { g_free(address) }
      return URL(string: String(cString: address)).flatMap { $0.isFileURL ? $0 : nil }
    }
  }
}
#endif
