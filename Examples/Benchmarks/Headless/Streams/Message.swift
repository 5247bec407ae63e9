/// A row of a chat or a log. Its id and its text are both too long to be stored inline.
struct Message: Identifiable, Equatable {
  let id: String
  var text: String

  init(number: Int) {
    id = "message-identifier-\(number)"
    text = "Message number \(number), with some text"
  }
}
