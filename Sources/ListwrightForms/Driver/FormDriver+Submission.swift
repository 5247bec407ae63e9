extension FormDriver {
  /// Shows every error, and returns whether the form can be sent at once. If it only lacks answers from a server,
  /// it asks for them, and `onVerifiedSubmission` is called if they all pass.
  func beginSubmission() -> Bool {
    isSubmissionWaiting = false
    verifier.forgetFailures()
    let fields: [RowLink] = describer.evaluate().fields
    edits.recordSubmission(of: fields.map(\.stateKey))
    if let first = fields.firstWithError {
      focus(first)
      return false
    }
    verifier.demandAnswers(for: fields)
    isSubmissionWaiting = verifier.isWaiting
    return !isSubmissionWaiting
  }

  /// Asks about the values that have changed, and drops the questions that are no longer needed.
  func updateQuestions(for fields: [RowLink]) {
    verifier.update(for: fields)
    // No answer is coming that would end the wait. The list may be in a pass, where the app must not be called.
    if isSubmissionWaiting && !verifier.isWaiting { Task { [weak self] in self?.continueSubmission() } }
  }

  /// Sends a submission that waits if every answer is in, and gives it up at the first error.
  func continueSubmission() {
    guard isSubmissionWaiting else { return }
    let fields: [RowLink] = describer.evaluate().fields
    if let first = fields.firstWithError {
      isSubmissionWaiting = false
      // An error of the form's own rules comes from what the user is typing now, so the focus stays.
      if first.verification.message != nil { focus(first) }
      return
    }
    // A field may have appeared since, whose value nobody has asked about.
    verifier.demandAnswers(for: fields, skipsPauses: false)
    if verifier.isWaiting { return edits.noteChange() }
    isSubmissionWaiting = false
    if isEnabled { onVerifiedSubmission() }
  }

  /// Drops the answer about one field, or with nil about all, and asks again at once.
  func verifyAgain(_ key: ItemKey?) {
    verifier.forgetAnswer(for: key)
    edits.noteChange()
    verifier.update(for: describer.fields, skipsPauses: true)
  }
}
