import ListwrightTesting
import Testing

@MainActor
struct ReservedRoomTests {
  let list = HeadlessList.sample()

  func show(history: Int = 30, question: Double? = 60, answer: Double? = nil) {
    let turn = [
      question.map { Message("question", height: $0) }, answer.map { Message("answer", height: $0) },
    ]
    list.show(messages(0..<history) + turn.compactMap { $0 })
  }

  func ask(gravity: ListEdge = .end, history: Int = 30, question: Double = 60, animated: Bool = false) {
    list.gravity = gravity
    show(history: history, question: nil)
    list.settle()
    show(history: history, question: question)
    list.scroll(to: "question", in: "s", at: .start, reservingRoom: true, animated: animated)
    list.settle()
  }

  /// The blank room after the last row, as far as the list can be scrolled.
  func room(after id: String) -> Double? {
    list.frame(of: id, in: "s").map { max(list.contentLength, 500) - list.offset - $0.maxY }
  }

  @Test(arguments: [ListEdge.start, .end], [0, 2, 30])
  func theQuestionStaysAsTheAnswerUsesUpTheRoomAndOutgrowsIt(gravity: ListEdge, history: Int) {
    ask(gravity: gravity, history: history, animated: history == 30)
    #expect(list.y("question") == 0 && room(after: "question") == 440 && list.isAtEnd)
    for answer in [100.0, 440, 441, 900] {
      show(history: history, answer: answer)
      list.settle()
      #expect(list.y("question") == 0 && room(after: "answer") == max(0, 440 - answer))
      #expect(list.isAtEnd == (answer <= 440))
    }
  }

  @Test func theUserCannotScrollFurtherIntoTheRoomAndLosingItMovesNothing() {
    ask()
    list.scroll(by: 300)
    #expect(list.y("question") == 0)
    list.scroll(by: -100)
    list.scroll(by: 300)
    #expect(list.y("question") == 100 && room(after: "question") == 340)
    show(answer: 200)
    list.settle()
    #expect(list.y("question") == 100 && room(after: "answer") == 140)
    show(answer: 800)
    list.settle()
    #expect(list.y("question") == 100 && room(after: "answer") == 0)
  }

  @Test func aChatFollowsItsEndAgainOnceTheUserHasGoneThere() {
    ask()
    show(answer: 900)
    list.scroll(by: 1e9)
    show(answer: 1_000)
    list.settle()
    #expect(list.frame(of: "answer", in: "s")?.maxY == 500)
  }

  @Test func aQuestionThatIsTallerThanTheViewportNeedsNoRoomAndStays() {
    ask(question: 700)
    show(question: 700, answer: 100)
    list.settle()
    #expect(list.y("question") == 0)
    list.scroll(by: 1e9)
    #expect(list.y("answer") == 400)
  }

  @Test func aFailedSendTakesTheRoomAwayWithoutAJump() {
    list.gravity = .end
    show()
    list.scroll(to: "question", in: "s", at: .start, margin: 80, reservingRoom: true)
    list.settle()
    show(question: nil)
    #expect(list.y("m29") == 30)
    list.settle()
    #expect(list.y("m29") == 450 && room(after: "m29") == 0)
  }

  @Test func theQuestionStaysThroughAKeyboardAResizeAndEarlierRows() {
    ask()
    show(answer: 300)
    list.settle()
    list.safeAreaInsets.bottom = 250
    #expect(list.y("question") == 0 && !list.isAtEnd)
    list.safeAreaInsets = ListInsets(top: 20)
    #expect(list.y("question") == 20)
    list.resize(width: 600, height: 800)
    #expect(list.y("question") == 20 && room(after: "answer") == 420)
    list.tap("answer", in: "s")
    show(history: 45, question: 90, answer: 300)
    list.settle()
    #expect(list.y("question") == 20)
  }

  @Test func goingToAnEarlierQuestionGivesUpTheRoomGradually() {
    ask()
    list.scroll(to: "m27", in: "s", at: .start, reservingRoom: true, animated: true)
    #expect(list.y("question") == 0)
    list.settle()
    #expect(list.y("m27") == 0 && room(after: "question") == 290)
  }

  @Test func aRequestForTheEndGivesUpTheRoom() {
    ask()
    list.scroll(toEdge: .end, animated: true)
    list.advance(by: 0)
    #expect(list.y("question") == 0)
    list.settle()
    #expect(list.y("question") == 440 && room(after: "question") == 0)
  }

  @Test(arguments: [ListDirection.leftToRight, .rightToLeft])
  func aHorizontalListReservesRoomToo(direction: ListDirection) {
    (list.axis, list.layoutDirection) = (.horizontal, direction)
    ask(history: 2)
    show(history: 2, answer: 100)
    list.settle()
    #expect(list.frame(of: "question", in: "s")?.x == (direction == .leftToRight ? 0 : 315))
  }
}
