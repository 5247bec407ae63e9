#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

extension FieldContentType {
  var uiType: UITextContentType {
    switch meaning {
    case .name: .name
    case .givenName: .givenName
    case .familyName: .familyName
    case .organization: .organizationName
    case .email: .emailAddress
    case .phone: .telephoneNumber
    case .url: .URL
    case .username: .username
    case .password: .password
    case .newPassword: .newPassword
    case .oneTimeCode: .oneTimeCode
    case .streetAddress: .streetAddressLine1
    case .city: .addressCity
    case .region: .addressState
    case .postalCode: .postalCode
    case .country: .countryName
    case .cardNumber: .creditCardNumber
    }
  }
}
#endif
