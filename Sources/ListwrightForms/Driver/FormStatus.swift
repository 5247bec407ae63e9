/// What a description may ask about its own form's fields while it is still making them.
struct FormStatus {
  var errors: [FormError] = []
  var hasChangedFields: Bool = false
  var isVerifying: Bool = false

  /// Whether a description would come out the same with either status.
  func givesSameAnswers(as other: FormStatus, readsErrors: Bool) -> Bool {
    hasChangedFields == other.hasChangedFields && isVerifying == other.isVerifying
      && (readsErrors ? errors == other.errors : errors.isEmpty == other.errors.isEmpty)
  }
}

@MainActor
extension [RowLink] {
  var errors: [FormError] {
    compactMap { field in
      field.errorMessage.map {
        FormError(id: field.id, section: field.key?.section, title: field.title, message: $0)
      }
    }
  }

  var firstWithError: RowLink? {
    for field in self where field.errorMessage != nil { return field }
    return nil
  }

  var isVerifying: Bool { contains { $0.verification == .pending } }
}
