import Foundation

/// A country, with its name in the user's language.
struct Country: Equatable {
  let code: String
  let name: String

  /// In the order of their names.
  static let all: [Country] = Locale.Region.isoRegions.map(\.identifier)
    .filter { $0.count == 2 && Locale.Region($0).subRegions.isEmpty }
    .compactMap { code in
      Locale.current.localizedString(forRegionCode: code).map { Country(code: code, name: $0) }
    }
    .sorted { $0.name.localizedCompare($1.name) == .orderedAscending }
}
