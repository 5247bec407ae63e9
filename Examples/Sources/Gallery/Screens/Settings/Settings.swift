import Foundation
import ListwrightForms

/// What the settings screen edits.
struct Settings {
  enum Tone: String, CaseIterable {
    case chime = "Chime"
    case bell = "Bell"
    case ripple = "Ripple"
  }

  var notifies: Bool = true
  var playsSound: Bool = false
  var tone: Tone = .chime
  var volume: Double = 60
  var downloads: Bool = false
  var keptEpisodes: Int = 5
  var cache: Storage = Storage(title: "Cache", used: 1.2, limit: 2)
}

/// A capability that the library knows nothing of.
protocol Metered {
  /// How full something is, from 0 to 1.
  var level: Double { get }
}

/// It shares a cell with ``Storage``, though they have different capabilities.
struct Profile: Equatable, Titled, Subtitled, Imaged, Fonted {
  var title: String
  var subtitle: String?
  var image: ListImage? { .symbol(apple: "person.crop.circle", gtk: "avatar-default-symbolic") }
  var font: ListFont { ListFont(scale: 1.2, isBold: true) }
}

struct Storage: Equatable, Titled, Subtitled, Metered {
  var title: String
  /// The space that is used, in gigabytes.
  var used: Double
  var limit: Double

  var subtitle: String? { used == 0 ? "Empty" : "\(used.formatted()) of \(limit.formatted()) GB" }
  var level: Double { used / limit }
}
