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

extension IDHasher {
  /// Hashes the bytes of a string that is ASCII, and any other as a Dictionary would, which normalises it.
  @usableFromInline
  func hash(string: String) -> Int {
    var string = string
    if let hash = string.withUTF8(hash(ascii:)) { return hash }
    guard string.unicodeScalars.allSatisfy({ Self.asciiEquivalent(of: $0) != nil }) else {
      return string.hashValue
    }
    return string.unicodeScalars.compactMap(Self.asciiEquivalent).withUnsafeBufferPointer(hash(ascii:)) ?? 0
  }

  /// Three scalars outside ASCII are canonically equal to one inside it, and so must hash as that does.
  private static func asciiEquivalent(of scalar: Unicode.Scalar) -> UInt8? {
    switch scalar.value {
    case 0..<0x80: UInt8(scalar.value)
    case 0x037E: UInt8(ascii: ";")
    case 0x1FEF: UInt8(ascii: "`")
    case 0x212A: UInt8(ascii: "K")
    default: nil
    }
  }

  /// Hashes bytes a word at a time, or returns nil if one of them is not ASCII.
  @inline(__always)
  private func hash(ascii bytes: UnsafeBufferPointer<UInt8>) -> Int? {
    let (raw, size) = (UnsafeRawBufferPointer(bytes), MemoryLayout<UInt>.size)
    var hash = Self.mix(seed &+ UInt(bytes.count))
    var allBits: UInt = 0
    var offset = 0
    while offset + size < raw.count {
      let word = raw.loadUnaligned(fromByteOffset: offset, as: UInt.self)
      hash = Self.mix(hash ^ word)
      allBits |= word
      offset += size
    }
    // The last word may overlap the one before it.
    let last =
      raw.count >= size
      ? raw.loadUnaligned(fromByteOffset: raw.count - size, as: UInt.self)
      : bytes.reduce(0) { $0 << 8 | UInt($1) }
    guard (allBits | last) & (UInt.max / 0xFF * 0x80) == 0 else { return nil }
    return Int(bitPattern: Self.mix(Self.mix(hash ^ last)))
  }
}
