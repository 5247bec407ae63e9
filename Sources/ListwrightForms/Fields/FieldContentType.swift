/// What a field is for, which lets AutoFill offer a value and an input method choose its keys.
///
/// ```swift
/// form.text("Postal code", \.postalCode).contentType(.postalCode)
/// ```
public struct FieldContentType: Hashable, Sendable {
  /// What the hosts switch over.
  package enum Name: CaseIterable, Sendable {
    case name, givenName, familyName, organization, email, phone, url, username, password, newPassword
    case oneTimeCode, streetAddress, city, region, postalCode, country, cardNumber
  }

  package let meaning: Name

  package init(_ meaning: Name) { self.meaning = meaning }

  /// A person's whole name.
  public static var name: FieldContentType { Self(.name) }
  /// A person's given name.
  public static var givenName: FieldContentType { Self(.givenName) }
  /// A person's family name.
  public static var familyName: FieldContentType { Self(.familyName) }
  /// The name of a company or the like.
  public static var organization: FieldContentType { Self(.organization) }
  /// An email address. It is the default of the kind `.email`.
  public static var email: FieldContentType { Self(.email) }
  /// A telephone number. It is the default of the kind `.phone`.
  public static var phone: FieldContentType { Self(.phone) }
  /// A web address. It is the default of the kind `.url`.
  public static var url: FieldContentType { Self(.url) }
  /// The name of an account.
  public static var username: FieldContentType { Self(.username) }
  /// The password of an account that exists. It is the default of the kind `.secure`.
  public static var password: FieldContentType { Self(.password) }
  /// A password that is being chosen.
  public static var newPassword: FieldContentType { Self(.newPassword) }
  /// A code of digits that was sent to the user.
  public static var oneTimeCode: FieldContentType { Self(.oneTimeCode) }
  /// The street and the number of an address.
  public static var streetAddress: FieldContentType { Self(.streetAddress) }
  /// The city of an address.
  public static var city: FieldContentType { Self(.city) }
  /// The state or the province of an address.
  public static var region: FieldContentType { Self(.region) }
  /// The postal code of an address.
  public static var postalCode: FieldContentType { Self(.postalCode) }
  /// The country of an address.
  public static var country: FieldContentType { Self(.country) }
  /// The number of a payment card.
  public static var cardNumber: FieldContentType { Self(.cardNumber) }

  /// Whether the text is only digits, so that a keypad suits it.
  package var isDigits: Bool { meaning == .oneTimeCode || meaning == .cardNumber }

  /// Whether the text is made of names, each of which starts with a capital.
  package var isProperName: Bool {
    [.name, .givenName, .familyName, .organization, .streetAddress, .city, .region, .country].contains(
      meaning)
  }

  /// Whether an input method must not learn the text.
  package var isPrivate: Bool { isDigits || meaning == .password || meaning == .newPassword }
}

extension FieldRow.Kind {
  var defaultContentType: FieldContentType? {
    switch self {
    case .email: .email
    case .url: .url
    case .phone: .phone
    case .secure: .password
    case .text, .wholeNumber, .number: nil
    }
  }
}
