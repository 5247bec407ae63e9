extension [IndexMatch.Run] {
  /// Finds the longest chain of runs that ascends in both sequences, counted in items, and marks every other
  /// run as moved.
  ///
  /// A longest increasing subsequence never splits a run, so it can be found among runs, not items.
  /// Of equally long chains, the one with most favoured items wins.
  ///
  /// - Parameters:
  ///   - oldCount: The length of the old sequence.
  ///   - favoured: How many items of a run should rather not move.
  /// - Returns: The indices of the runs, ascending by old position, or nil if they already are.
  /// - Complexity: O(*r* log *r*) for *r* runs.
  mutating func markMoves(oldCount: Int, favoured: (IndexMatch.Run) -> Int) -> [Int]? {
    guard indices.dropFirst().contains(where: { self[$0].old < self[$0 - 1].old }) else { return nil }
    let order: [Int] = orderByOld(oldCount: oldCount)
    // A run's weight ranks it by its length first: one more item outweighs any number of favoured ones.
    func weight(of run: IndexMatch.Run) -> Int64 {
      Int64(run.count) &* (Int64(oldCount) &+ 1) &+ Int64(favoured(run))
    }

    // Each entry starts as its run's weight, and becomes that of the heaviest chain that ends with the run.
    var chainWeights: [Int64] = map(weight)
    // The ends of the chains that are heavier than all that end earlier. No other is worth extending.
    var chainEnds = BitTree(count: count)
    var remaining: Int64 = 0
    // The weights are gathered in a separate loop, so that the processor can overlap its waits for memory.
    let weights: [Int64] = order.map { chainWeights[$0] }
    for (index, weight) in zip(order, weights) {
      let chain: Int64 = weight &+ (chainEnds.member(before: index).map { chainWeights[$0] } ?? 0)
      chainWeights[index] = chain
      remaining = Swift.max(remaining, chain)
      chainEnds.insert(index)
      while let later = chainEnds.member(after: index), chainWeights[later] <= chain {
        chainEnds.remove(later)
      }
    }

    // Follow the heaviest chain back from its end, and mark every run that is not on it.
    var limit: Int = oldCount
    for index in indices.reversed() {
      if chainWeights[index] == remaining, self[index].old < limit {
        remaining &-= weight(of: self[index])
        limit = self[index].old
      } else {
        self[index].isMoved = true
      }
    }
    return order
  }

  private func orderByOld(oldCount: Int) -> [Int] {
    // A pass over every old position beats a comparison sort once the runs are short.
    guard count > oldCount / 64 else { return indices.sorted { self[$0].old < self[$1].old } }
    // A constant and not an optional, which would double the memory that this pass touches.
    let noRun: Int = -1
    var order = [Int](repeating: noRun, count: oldCount)
    for index in indices { order[self[index].old] = index }
    order.removeAll { $0 == noRun }
    return order
  }
}
