/// A multiplicative congruential generator, so that every run measures the same inputs.
struct Lehmer: RandomNumberGenerator {
  private var high: UInt64 = 0x1234_5678_9ABC_DEF1
  private var low: UInt64 = 0x0FED_CBA9_8765_4321

  mutating func next() -> UInt64 {
    let multiplier: UInt64 = 0xDA94_2042_E4DD_58B5
    let product: (high: UInt64, low: UInt64) = low.multipliedFullWidth(by: multiplier)
    (high, low) = (high &* multiplier &+ product.high, product.low)
    return high
  }
}
