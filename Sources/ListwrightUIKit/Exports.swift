#if canImport(UIKit) && (os(iOS) || os(Linux))
@_exported import Listwright
@_exported import ListwrightDiff
@_exported import ListwrightForms
#endif
