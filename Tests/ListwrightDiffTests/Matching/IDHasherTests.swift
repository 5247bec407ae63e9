import Foundation
import Testing

@testable import ListwrightDiff

struct IDHasherTests {
  @Test func canonicallyEqualStringsMatchInAShuffle() {
    let spellings = [
      ("caf\u{E9}", "cafe\u{301}"), ("\u{212A}elvin", "Kelvin"), ("why\u{37E}", "why;"), ("\u{1FEF}", "`"),
      ("\u{D55C}", "\u{1112}\u{1161}\u{11AB}"), ("q\u{323}\u{307}", "q\u{307}\u{323}"),
    ]
    let pairs = (0..<20).flatMap { length in
      let padding = String(repeating: "x", count: length)
      return spellings.flatMap { [(padding + $0, padding + $1), ($1 + padding + ".", $0 + padding + ".")] }
    }
    let changes = ItemChanges(from: pairs.map(\.0), to: pairs.map(\.1).reversed(), id: \.self)
    #expect(changes.removals.isEmpty && changes.insertions.isEmpty && changes.moves.count == pairs.count - 1)
  }

  @Test func everyScalarThatEqualsAnASCIIOneHashesAsItDoes() {
    let hasher = IDHasher(for: String.self)
    let ascii = Set((0..<128).map { String(Unicode.Scalar(UInt8($0))) })
    var found = 0
    for scalar in (UInt32(128)..<0x30000).compactMap(Unicode.Scalar.init) {
      guard let index = ascii.firstIndex(of: String(scalar)) else { continue }
      #expect(hasher.hash(String(scalar)) == hasher.hash(ascii[index]))
      found += 1
    }
    #expect(found == 3)
  }

  @Test(arguments: ["", "message-identifier-"]) func similarStringsSpreadOverATable(prefix: String) {
    let hasher = IDHasher(for: String.self)
    // Random hashes fill about 63% of as many slots.
    #expect(Set((0..<4_096).map { hasher.hash("\(prefix)\($0)") & 4_095 }).count > 2_300)
  }

  @Test func onlyUUIDsAreHashedByTheirBytes() {
    #expect(IDHasher(for: UUID.self).hashesUUIDs && !IDHasher(for: SIMD2<Double>.self).hashesUUIDs)
    let ids = (0..<100).map { _ in UUID() }
    #expect(ItemChanges(from: ids, to: ids.reversed(), id: \.self).moves.count == 99)
  }
}
