/// Two colours are equal if they have the same name.
open class UIColor: NSObject, @unchecked Sendable {
  let name: String

  init(_ name: String) { self.name = name }
  package convenience init(standingFor name: String) { self.init(name) }

  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init("\(red) \(green) \(blue) \(alpha)")
  }

  open override func isEqual(_ object: Any?) -> Bool { name == (object as? UIColor)?.name }
  open override var hash: Int { name.hashValue }
  open var cgColor: CGColor {
    CGColor(alpha: name == "clear" ? 0 : name.split(separator: " ").last.flatMap { Double($0) } ?? 1)
  }
  open func withAlphaComponent(_ alpha: CGFloat) -> UIColor { UIColor("\(name) \(alpha)") }

  open class var clear: UIColor { UIColor(#function) }
  open class var white: UIColor { UIColor(#function) }
  open class var tintColor: UIColor { UIColor(#function) }
  open class var label: UIColor { UIColor(#function) }
  open class var secondaryLabel: UIColor { UIColor(#function) }
  open class var tertiaryLabel: UIColor { UIColor(#function) }
  open class var separator: UIColor { UIColor(#function) }
  open class var systemBackground: UIColor { UIColor(#function) }
  open class var systemGroupedBackground: UIColor { UIColor(#function) }
  open class var secondarySystemBackground: UIColor { UIColor(#function) }
  open class var secondarySystemGroupedBackground: UIColor { UIColor(#function) }
  open class var systemRed: UIColor { UIColor(#function) }
  open class var systemBlue: UIColor { UIColor(#function) }
  open class var systemGreen: UIColor { UIColor(#function) }
  open class var systemOrange: UIColor { UIColor(#function) }
  open class var systemYellow: UIColor { UIColor(#function) }
  open class var systemPurple: UIColor { UIColor(#function) }
  open class var systemBrown: UIColor { UIColor(#function) }
  open class var systemGray: UIColor { UIColor(#function) }
  open class var systemGray4: UIColor { UIColor(#function) }
}

open class UIImage: NSObject, @unchecked Sendable {
  let name: String

  public init?(systemName name: String) { self.name = "system \(name)" }
  public init?(named name: String) { self.name = "named \(name)" }
  public init?(contentsOfFile path: String) { name = "file \(path)" }
}
