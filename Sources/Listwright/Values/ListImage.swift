/// A picture, named in a way that every host can find.
public enum ListImage: Hashable, Sendable {
  /// One of the platform's own icons: an SF Symbol on UIKit, and an icon of the theme on GTK.
  case symbol(apple: String, gtk: String)
  /// The picture in the file at a path.
  case file(String)
}
