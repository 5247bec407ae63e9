#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import Foundation
import SwiftUI

private struct EnvironmentStampKey: EnvironmentKey {
  static var defaultValue: UUID? { nil }
}

extension EnvironmentValues {
  /// A value that is new whenever anything in the environment above `stampingEnvironment()` has changed.
  var stamp: UUID? {
    get { self[EnvironmentStampKey.self] }
    set { self[EnvironmentStampKey.self] = newValue }
  }
}

extension View {
  /// SwiftUI updates a UIKit view only for the values of the environment that it has read. One that reads `stamp` is
  /// updated for them all, and so can keep its rows' copy current.
  func stampingEnvironment() -> some View {
    // The closure may be called on SwiftUI's rendering thread, so it must not be isolated to the main actor.
    transformEnvironment(\.stamp) { @Sendable stamp in stamp = UUID() }
  }

  /// Replaces the whole environment, or with nil keeps it.
  @ViewBuilder func inheriting(_ values: EnvironmentValues?) -> some View {
    if let values { environment(\.self, values) } else { self }
  }
}
#endif
