import ListwrightTesting
import SeededRandom
import Testing

@MainActor
struct PagedModelTests {
  /// The same steps are played on a paged list and on a list that is given the whole array.
  @Test(arguments: 0..<8) func aPagedListShowsWhatAnArrayWould(seed: Int) async {
    var random = SeededRandom(seed: seed)
    var numbers = Array(0..<600)
    var nextNumber = numbers.count
    let pageSize = Int.random(in: 8...40, using: &random)
    let paged = PagedFixture(count: numbers.count, pageSize: pageSize, pageLimit: 8)
    let plain = HeadlessList.sample()
    func showPlain() {
      plain.show(animated: false) {
        ListSection("s", items: numbers.map { Message("m\($0)") }).layout(.list(height: .estimated(50)))
      }
      paged.numbers = { [numbers] in numbers[$0] }
    }
    showPlain()
    for step in 0..<40 {
      let index = Int.random(in: 0..<numbers.count - 5, using: &random)
      let length = Int.random(in: 1...5, using: &random)
      switch Int.random(in: 0..<5, using: &random) {
      case 0:
        for list in [paged.list, plain] { list.scroll(toIndex: index, in: "s", at: .start) }
      case 1:
        for list in [paged.list, plain] { list.scroll(by: Double(index - 300)) }
      case 2:
        numbers.insert(contentsOf: nextNumber..<nextNumber + length, at: index)
        showPlain()
        paged.source.invalidate(count: numbers.count)
      case 3:
        numbers.removeSubrange(index..<index + length)
        showPlain()
        paged.source.invalidate(count: numbers.count)
      default:
        numbers += nextNumber..<nextNumber + length
        showPlain()
        paged.source.count = numbers.count
      }
      nextNumber += length
      await paged.run { paged.placeholders.isEmpty && paged.list.contentLength == plain.contentLength }
      #expect(paged.list.snapshot == plain.snapshot, "Step \(step)")
      #expect(paged.list.offset == plain.offset && paged.source.loadedCount <= 8 * pageSize, "Step \(step)")
    }
    #expect(paged.list.diagnostics == [])
  }
}
