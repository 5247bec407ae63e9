/// Brings the bytes of `String` ids into the processor's cache, just before they are compared. It does nothing
/// for other ids.
///
/// After a shuffle each comparison would wait for memory in turn. In a loop this short, the waits overlap.
@inlinable @inline(__always)
func preload<ID>(_ indices: Range<Int>, id: (Int) -> ID) {
  guard ID.self == String.self else { return }
  var sum: UInt8 = 0
  for index in indices {
    let bytes = unsafeBitCast(id(index), to: String.self).utf8
    sum &+= bytes.withContiguousStorageIfAvailable { ($0.first ?? 0) &+ ($0.last ?? 0) } ?? 0
  }
  keep(sum)
}

/// Stops the optimiser from dropping the reads that gave a value.
@usableFromInline @inline(never) @_optimize(none)
func keep(_ value: UInt8) {}
