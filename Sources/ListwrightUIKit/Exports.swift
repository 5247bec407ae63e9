#if canImport(UIKit) && (os(iOS) || os(Linux))
@_exported import Listwright
@_exported import ListwrightDiff
@_exported import ListwrightForms
@_exported import ListwrightTables
#endif
