#if GTK
import CListwrightGTK
import ListwrightForms

/// What an input method is told about a field.
struct InputHints {
  private let purpose: GtkInputPurpose
  private let flags: Int32

  init(kind: FieldRow.Kind, contentType: FieldContentType?) {
    let isDigits: Bool = contentType?.isDigits == true
    purpose =
      switch (kind, contentType?.meaning) {
      case (.secure, _): isDigits ? GTK_INPUT_PURPOSE_PIN : GTK_INPUT_PURPOSE_PASSWORD
      case (.wholeNumber, _), (.number, _): GTK_INPUT_PURPOSE_NUMBER
      case (.email, _), (.text, .email): GTK_INPUT_PURPOSE_EMAIL
      case (.url, _), (.text, .url): GTK_INPUT_PURPOSE_URL
      case (.phone, _), (.text, .phone): GTK_INPUT_PURPOSE_PHONE
      case (.text, .name), (.text, .givenName), (.text, .familyName): GTK_INPUT_PURPOSE_NAME
      case (.text, _): isDigits ? GTK_INPUT_PURPOSE_DIGITS : GTK_INPUT_PURPOSE_FREE_FORM
      }
    // These are values of GtkInputHints, whose names in Swift depend on the version of GLib.
    let (noSpellcheck, uppercaseWords, isPrivate): (Int32, Int32, Int32) = (1 << 1, 1 << 5, 1 << 11)
    flags =
      (kind == .text && contentType == nil ? 0 : noSpellcheck)
      | (contentType?.isProperName == true ? uppercaseWords : 0)
      | (kind == .secure || contentType?.isPrivate == true ? isPrivate : 0)
  }

  /// `editable` is a `GtkText` or a `GtkTextView`. Both ignore a value that they already have.
  func apply(to editable: some ObjectPointer) {
    listwright_set_int(editable.object, "input-purpose", Int32(purpose.rawValue))
    listwright_set_int(editable.object, "input-hints", flags)
  }
}
#endif
