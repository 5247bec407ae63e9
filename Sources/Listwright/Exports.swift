@_exported import ListwrightLayout

// Only this type, since the diff's other names could clash with those in an app that does not import it.
@_exported import struct ListwrightDiff.ListArray
