/// Words of the list's own, which the host's fallback cell shows as they are.
struct StockText: Hashable, CustomStringConvertible {
  let description: String
}
