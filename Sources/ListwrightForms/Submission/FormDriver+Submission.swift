import Foundation

extension FormDriver {
  /// Shows every error, or with none sends the form, and returns whether it did. If the form only lacks answers from
  /// a server, it asks for them, and sends the values that it has now once they have all passed.
  func submit() -> Bool {
    guard isEnabled, !isSending else { return false }
    // A shortcut or a timer has not moved the focus. A row's own action has seen to this already.
    if action == nil { list?.presentation.commitComposition() }
    // Section controllers make their fields in a pass, which a list without a screen runs only when it is read.
    _ = (list as? any HostedList)?.offset
    var fields: [RowLink] = freshFields
    noteValues(in: fields)
    guard !repeats.noteRepeat(of: history.stamp, from: action?.row, at: time) else { return false }
    if verifier.forgetDoubtfulAnswers() { fields = freshFields }
    if fields.contains(where: { $0.draft?.isPartial == true }) { completionTime = time }
    edits.recordSubmission(of: fields.map(\.stateKey))
    if let first = fields.firstWithError {
      endWaiting(as: .idle)
      focus(first)
      return false
    }
    // Whoever types "Niger" and presses Send has not seen the form say Nigeria.
    if let completionTime, (0..<RepeatGuard.interval).contains(time - completionTime) {
      endWaiting(as: .outdated)
      return false
    }
    guard !awaitAnswers(for: fields, from: action?.row) else { return false }
    send(model, from: action?.row, guardsAgainstRepeat: true)
    return true
  }

  /// Runs what the user did in a row, so that a submission which it makes is known to come from there.
  func act<Result>(in link: RowLink, _ body: () -> Result) -> Result {
    let outer: Action? = action
    action = Action(row: link.stateKey)
    defer {
      // The row's own code may have gone on to reset the form, which a second click must not then send.
      if action?.hasSent == true { guardAgainstRepeat(from: action?.row) }
      action = outer
    }
    return body()
  }

  /// Finishes a field that has lost the focus, as it does when a button outside the form is pressed.
  func endEditing(_ key: ItemKey) {
    if edits.holdsPartialText(key) { completionTime = time }
    edits.finishEditing(key)
  }

  /// Lets the form be sent at once, after an edit or a reset.
  func forgetRecentPresses() {
    repeats.reset()
    completionTime = nil
  }

  /// Asks about the values that have changed, and drops the questions that are no longer needed.
  func updateQuestions(skipsPauses: Bool = false) {
    guard verifier.isInUse else { return }
    let fields: [RowLink] = self.fields
    noteValues(in: fields)
    if submission?.isIntact(in: fields) == false { endWaiting(as: .outdated) }
    verifier.update(for: fields, skipsPauses: skipsPauses)
  }

  /// Sends the submission that waits if this was its last answer, and gives it up if the answer is not a pass.
  func continueSubmission(after inquiry: Inquiry) {
    guard let waiting = submission, waiting.isDecided(by: inquiry) else { return }
    let fields: [RowLink] = freshFields
    noteValues(in: fields)
    let isIntact: Bool = waiting.isIntact(in: fields)
    let isUnchanged: Bool = isIntact && history.stamp.hasSameValues(as: waiting.values.stamp)
    let invalid: RowLink? = fields.firstWithError
    guard inquiry.answer == .passed, isIntact, invalid == nil, isEnabled else {
      endWaiting(as: isUnchanged ? .idle : .outdated)
      // An error of the form's own rules comes from what the user is typing now, so the focus stays.
      if invalid?.verification.message != nil { focus(invalid) }
      return
    }
    endWaiting(as: .idle)
    send(waiting.values.model, from: waiting.origin, guardsAgainstRepeat: isUnchanged)
  }

  /// Drops the answer about one field, or with nil about all, and asks again at once.
  func verifyAgain(_ key: ItemKey?) {
    verifier.forgetAnswer(for: key)
    edits.noteChange()
    updateQuestions(skipsPauses: true)
    guard let waiting = submission else { return }
    if history.stamp.hasSameValues(as: waiting.values.stamp) {
      // With nothing left to ask, the old questions must still decide the submission.
      let inquiries: [Inquiry] = verifier.demandAnswers(for: fields)
      if !inquiries.isEmpty { wait(for: inquiries, in: fields, from: waiting.origin) }
    } else if key == nil {
      endWaiting(as: .outdated)
    }
  }

  func endWaiting(as state: SubmissionState) {
    submission = nil
    if submissionState != state { submissionState = state }
  }

  /// The time in seconds, by the list's clock where it has one, so that a test can move it.
  private var time: Double {
    (list as? any HostedList)?.engine.host?.time ?? ProcessInfo.processInfo.systemUptime
  }

  /// Puts the present values in place of any submission that waits, and returns whether they must wait too.
  private func awaitAnswers(for fields: [RowLink], from origin: ItemKey?) -> Bool {
    let inquiries: [Inquiry] = verifier.demandAnswers(for: fields)
    if inquiries.isEmpty { endWaiting(as: .idle) } else { wait(for: inquiries, in: fields, from: origin) }
    return !inquiries.isEmpty
  }

  private func wait(for inquiries: [Inquiry], in fields: [RowLink], from origin: ItemKey?) {
    submission = Submission(of: history.values, in: fields, from: origin, awaiting: inquiries)
    if submissionState != .waiting { submissionState = .waiting }
  }

  private func send(_ model: any AnyModelSnapshot, from origin: ItemKey?, guardsAgainstRepeat: Bool) {
    isSending = true
    onSubmit(model)
    isSending = false
    action?.hasSent = true
    if guardsAgainstRepeat { guardAgainstRepeat(from: origin) }
  }

  /// The values are noted after the app has had its turn, since it may change or reset the form as it sends.
  private func guardAgainstRepeat(from origin: ItemKey?) {
    noteValues(in: fields)
    repeats.noteSending(of: history.stamp, from: origin, at: time)
  }
}
