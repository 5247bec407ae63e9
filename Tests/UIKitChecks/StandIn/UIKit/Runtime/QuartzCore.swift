// swift-format-ignore: AlwaysUseLowerCamelCase
@MainActor public func CACurrentMediaTime() -> Double { Runtime.time }

/// It keeps its target alive until it is invalidated, as the real one does.
@MainActor
open class CADisplayLink: NSObject {
  let target: Any
  let action: Selector
  /// When the last frame was on the screen.
  public internal(set) var timestamp: Double = 0
  /// When the frame that is being prepared will be on the screen.
  public internal(set) var targetTimestamp: Double = 0
  open var isPaused = false
  open var preferredFrameRateRange = CAFrameRateRange(minimum: 0, maximum: 0, preferred: nil)

  public init(target: Any, selector sel: Selector) {
    self.target = target
    action = sel
  }

  open func add(to runloop: RunLoop, forMode mode: RunLoop.Mode) { Runtime.displayLinks.append(self) }
  open func invalidate() { Runtime.displayLinks.removeAll { $0 === self } }
}

public struct CAFrameRateRange {
  public init(minimum: Float, maximum: Float, preferred: Float? = nil) {}
}

public struct CACornerMask: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let layerMinXMinYCorner = CACornerMask(rawValue: 1)
  public static let layerMaxXMinYCorner = CACornerMask(rawValue: 2)
  public static let layerMinXMaxYCorner = CACornerMask(rawValue: 4)
  public static let layerMaxXMaxYCorner = CACornerMask(rawValue: 8)
}

open class CALayer: NSObject {
  open var zPosition: CGFloat = 0
  open var cornerRadius: CGFloat = 0
  open var maskedCorners = CACornerMask(rawValue: 15)
  open var shadowOpacity: Float = 0
  open var shadowRadius: CGFloat = 3
  open var shadowOffset = CGSize(width: 0, height: -3)
  open var shadowPath: CGPath?
  open var borderWidth: CGFloat = 0
  open var borderColor: CGColor?
}

public final class CGColor {
  public let alpha: CGFloat

  init(alpha: CGFloat) { self.alpha = alpha }
}

public final class CGPath {
  public let boundingBox: CGRect

  init(_ box: CGRect) { boundingBox = box }
}

open class UIBezierPath: NSObject {
  public let cgPath: CGPath

  public init(roundedRect rect: CGRect, cornerRadius: CGFloat) { cgPath = CGPath(rect) }
}

public struct CGAffineTransform: Equatable, Sendable {
  public var a: CGFloat = 1
  public var d: CGFloat = 1
  public var tx: CGFloat = 0
  public var ty: CGFloat = 0
  var angle: CGFloat = 0

  public static var identity: CGAffineTransform { CGAffineTransform(scaleX: 1, y: 1) }
  public init(scaleX sx: CGFloat, y sy: CGFloat) { (a, d) = (sx, sy) }
  public init(translationX tx: CGFloat, y ty: CGFloat) { (self.tx, self.ty) = (tx, ty) }
  public init(rotationAngle angle: CGFloat) { self.angle = angle }
}
