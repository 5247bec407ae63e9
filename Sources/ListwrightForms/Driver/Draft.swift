/// Text as it was typed, in a field that reads a value from it.
struct Draft {
  var text: String
  /// The field shows the text for as long as the model's value has this fingerprint.
  var fingerprint: String?
  /// Why the text cannot be read, if it cannot.
  var errorMessage: String?
  /// Whether the field goes back to showing the model's value once it is left.
  var endsWithEditing: Bool = false
}
