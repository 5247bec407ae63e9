/// Hashes ids for an `OccurrenceTable`. An integer of 32 or 64 bits, a UUID or an ASCII string takes a few
/// multiplications, and any other id is hashed as a Dictionary would hash it.
@usableFromInline
struct IDHasher {
  /// Differs from process to process, as the standard library's does, so that no set of ids always collides.
  @usableFromInline let seed: UInt = UInt(bitPattern: 0.hashValue)

  /// Whether the ids are Foundation's UUIDs, which are equal exactly when their 16 bytes are.
  @usableFromInline let hashesUUIDs: Bool

  @usableFromInline
  init<ID>(for type: ID.Type) {
    // This module does not import Foundation, so it knows the type only by name.
    hashesUUIDs =
      MemoryLayout<ID>.size == 16 && UInt.bitWidth == 64 && type != String.self
      && ["Foundation.UUID", "FoundationEssentials.UUID"].contains(String(reflecting: type))
  }

  @inlinable @inline(__always)
  func hash<ID: Hashable>(_ id: ID) -> Int {
    // A conditional cast would also let through wrappers of an Int, such as AnyHashable, and cost more.
    let bits: UInt
    if ID.self == Int.self || ID.self == UInt.self {
      bits = unsafeBitCast(id, to: UInt.self)
    } else if ID.self == Int32.self || ID.self == UInt32.self {
      bits = UInt(unsafeBitCast(id, to: UInt32.self))
    } else if UInt.bitWidth == 64 && (ID.self == Int64.self || ID.self == UInt64.self) {
      bits = UInt(truncatingIfNeeded: unsafeBitCast(id, to: UInt64.self))
    } else if ID.self == String.self {
      return hash(string: unsafeBitCast(id, to: String.self))
    } else if hashesUUIDs {
      bits = withUnsafeBytes(of: id) {
        Self.mix($0.loadUnaligned(as: UInt.self) ^ seed) ^ $0.loadUnaligned(fromByteOffset: 8, as: UInt.self)
      }
    } else {
      return id.hashValue
    }
    return Int(bitPattern: Self.mix(Self.mix(bits ^ seed)))
  }

  /// Folds the halves of a wide product together, so that every bit of the value reaches every bit.
  @inlinable @inline(__always)
  static func mix(_ value: UInt) -> UInt {
    let product: (high: UInt, low: UInt) = value.multipliedFullWidth(
      by: UInt(truncatingIfNeeded: 0x9E37_79B9_7F4A_7C15 as UInt64))
    return product.high ^ product.low
  }
}
