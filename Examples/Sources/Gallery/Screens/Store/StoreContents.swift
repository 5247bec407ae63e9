/// An offer across the top of the store.
struct Banner: Identifiable, Equatable {
  let headline: String
  let detail: String
  let produce: Produce

  var id: String { headline }

  static let all: [Banner] = [
    Banner(headline: "Berry week", detail: "Picked this morning", produce: Produce.fruits[2]),
    Banner(headline: "Citrus is in", detail: "Three for the price of two", produce: Produce.fruits[4]),
    Banner(headline: "Eat your greens", detail: "A box a week, to your door", produce: Produce.vegetables[1]),
    Banner(headline: "Still warm", detail: "Baked all day", produce: Produce.bakery[3]),
  ]
}

/// Produce on a line of its own, with its place in a chart.
struct Ranking: Identifiable, Equatable {
  let place: Int
  let produce: Produce

  var id: String { produce.id }
}

/// A word on the corner of a tile.
struct Sticker: Equatable {
  let text: String
}

/// The card behind a section.
struct Shelf: Equatable {}

/// Which of several pages shows.
struct PageDots: Equatable {
  let current: Int
  let count: Int

  var text: String { (0..<count).map { $0 == current ? "●" : "○" }.joined(separator: " ") }
  var spokenText: String { "Page \(current + 1) of \(count)" }
}
