import Listwright

struct BoardCard: Identifiable, Equatable {
  let id: Int
  let title: String
}

/// A column of the board. Its id is its title.
struct BoardColumn: Identifiable, Equatable {
  let id: String
  var cards: [BoardCard]

  static var samples: [BoardColumn] {
    let jobs = ["Sow", "Thin", "Water", "Stake", "Mulch", "Weed", "Feed", "Net"]
    let crops = ["beans", "leeks", "squash", "sweet peas", "carrots", "currants", "kale"]
    let sizes = [
      ("Ideas", 24), ("This month", 6), ("This week", 4), ("Today", 2), ("Waiting", 0), ("Done", 9),
    ]
    return sizes.enumerated().map { rank, column in
      BoardColumn(
        id: column.0,
        cards: (rank * 100..<rank * 100 + column.1).map {
          BoardCard(id: $0, title: "\(jobs[$0 % jobs.count]) the \(crops[$0 % crops.count]) #\($0 + 1)")
        })
    }
  }
}

/// The cell of a column, which has a list of its own.
@MainActor
protocol ColumnOfCards: AnyObject {
  var cards: any HostedList { get }
  /// The column that the list was last given, since the cell is used again for others.
  var shownColumn: String? { get set }
}
