#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
@_exported import ListwrightUIKit
#endif
