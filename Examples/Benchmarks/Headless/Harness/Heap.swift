import HeapCounter

/// Counts the use of the heap. Each result is nil without glibc.
enum Heap {
  /// How many allocations `work` makes on this thread.
  static func allocations<Output>(in work: () -> Output) -> Int? {
    let before: Int = heap_allocation_count()
    _ = opaque(work())
    return before < 0 ? nil : heap_allocation_count() - before
  }

  /// How many more bytes are in use while the result of `make` is alive.
  static func bytes<Output>(heldBy make: () -> Output) -> Int? {
    let before: Int = heap_bytes_in_use()
    return withExtendedLifetime(opaque(make())) { before < 0 ? nil : heap_bytes_in_use() - before }
  }
}
