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
