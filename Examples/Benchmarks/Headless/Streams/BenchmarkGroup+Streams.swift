import ListwrightTesting

extension BenchmarkGroup {
  static let streams: BenchmarkGroup = BenchmarkGroup(
    name: "streams", title: "Streams of rows with String or UUID ids and text, from the mutation to the frame"
  ) { report in
    let million = (0..<1_000_000).map(Message.init)
    for isMeasured in [false, true] {
      let (large, small) = (
        streamCosts(million, isMeasured: isMeasured, report),
        streamCosts(Array(million.prefix(1_000)), isMeasured: isMeasured, report)
      )
      let rows = isMeasured ? "all measured" : "ListArray"
      report.time("a token, 1,000,000 against 1,000, \(rows)", large.token, over: small.token, target: 3)
      report.time("a capped log, 1,000,000 against 1,000, \(rows)", large.log, over: small.log, target: 3)
    }
    report.time(
      "finding the last id, ListArray against Array", searchCost(ListArray(million)),
      over: searchCost(million), target: 2)

    timeSliding("String", million, report) { Message(number: $0) }
    timeSliding("UUID", Note.many(1_000_000), report) { Note(text: "Note number \($0), with some text") }
  }

  /// The seconds to add a token to the last message, and to drop the first 16 messages and add 16.
  private static func streamCosts(
    _ history: [Message], isMeasured: Bool, _ report: Report
  ) -> (token: Double, log: Double) {
    let list = HeadlessList(width: 375, height: 800, scale: 2)
    list.measure(Message.self) { message, _ in Double(30 + message.text.utf8.count % 7) }
    list.gravity = .end
    var messages = ListArray(history)
    @MainActor func show() -> Double {
      list.show(animated: false) { ListSection("log", items: messages) }
      return list.offset
    }
    _ = show()
    if isMeasured {
      while list.offset > 0 { list.scroll(by: -min(list.offset, 1_000)) }
      list.scroll(toEdge: .end)
    }

    let token = meanCost(
      setUp: { " token" },
      of: { token in
        messages[messages.count - 1].text += token
        return show()
      })
    var next = history.count
    let log = meanCost(
      setUp: {
        next += 16
        return (next - 16..<next).map(Message.init)
      },
      of: { fresh in
        messages.removeFirst(16)
        messages.append(contentsOf: fresh)
        return show()
      })
    report.require(
      list.visibleItems(Message.self).last == Message(number: next - 1), "the list to follow the last message"
    )
    return (token, log)
  }

  /// The mean of 32 steps in a row, so that those which split or merge pieces count too.
  private static func meanCost<Input>(setUp: () -> Input, of step: (Input) -> Double) -> Double {
    Stopwatch().best(setUp: { (0..<32).map { _ in setUp() } }, of: { $0.map(step) }) / 32
  }

  @inline(__always)
  private static func searchCost(_ messages: some RandomAccessCollection<Message>) -> Double {
    let list = HeadlessList(width: 375, height: 800, scale: 2)
    list.measure(Message.self) { _, _ in 30 }
    list.show { ListSection("log", items: messages) }
    return Stopwatch().best(
      setUp: {
        list.scroll(toEdge: .start)
        return list.offset
      },
      of: { _ in
        list.scroll(to: Message(number: messages.count - 1).id, in: "log")
        return list.offset
      })
  }

  /// Times a plain array. The list still holds the old one, so the app's first mutation copies it.
  @inline(__always)
  private static func timeSliding<Row: Identifiable & Equatable>(
    _ name: String, _ history: [Row], _ report: Report, makeRow: (Int) -> Row
  ) {
    let list = HeadlessList(width: 375, height: 800, scale: 2)
    list.measure(Row.self) { _, _ in 30 }
    var (rows, next) = (history, history.count)
    var costs: [Double] = []
    for (dropped, added) in [(16, 16), (16, 0), (0, 16)] {
      costs.append(
        Stopwatch().best {
          rows.removeFirst(dropped)
          rows.append(contentsOf: (next..<next + added).map(makeRow))
          next += added
          list.show(animated: false) { ListSection("log", items: rows) }
          return list.offset
        })
    }
    report.time(
      "Array, \(name): dropping and adding 16, against each alone", costs[0], over: costs[1] + costs[2],
      target: 2)
  }
}
