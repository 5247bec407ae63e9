import Foundation

/// How a list animates. While the system asks for reduced motion, nothing does.
///
/// ```swift
/// list.animation = ListAnimation(duration: 0.25, curve: .easeInOut, transition: .unfold)
/// ```
///
/// A row that moves from or to a place far away slides from or to just outside the viewport. Rows that are added while
/// the list follows its end come in behind the others, and never pass under them. An update is shown at once in these
/// cases:
///
/// - It is the first description, the list is off screen, or the system asks for reduced motion.
/// - It has `animated: false`. If it adds, removes or moves anything, it also ends the animations that are running. Of
///   several calls before one frame, one that is not animated decides for all.
/// - It comes together with a request to scroll a long way.
/// - It adds, removes or moves rows while updates outrun their animations. That starts when more than three in a row
///   have each come before the last was three quarters done, and ends when they slow down.
public struct ListAnimation: Hashable, Sendable {
  /// How a change is spread over its duration.
  public enum Curve: Hashable, Sendable {
    /// A spring that does not overshoot.
    case spring
    /// A spring that overshoots a little.
    case bouncy
    /// Slow, fast, slow.
    case easeInOut
    /// An even speed.
    case linear
  }

  /// The time that a change takes, in seconds, up to 60. If it is not above zero, nothing animates.
  public var duration: Double
  /// How a change is spread over that time. A scroll request always eases in and out.
  public var curve: Curve
  /// How rows enter and leave, where neither they nor their section say.
  public var transition: RowTransition

  /// Creates an animation.
  public init(duration: Double = 0.4, curve: Curve = .spring, transition: RowTransition = .fade) {
    self.duration = duration
    self.curve = curve
    self.transition = transition
  }

  /// The duration within its limits, where NaN gives zero.
  package var usableDuration: Double { duration > 0 ? min(duration, 60) : 0 }
}

extension ListAnimation.Curve {
  /// The part of a change that is left when `time`, from 0 to 1, has passed. It runs from exactly 1 to exactly 0.
  package func remainder(at time: Double) -> Double {
    guard time > 0 else { return 1 }
    guard time < 1 else { return 0 }
    switch self {
    case .linear: return 1 - time
    case .easeInOut: return 1 - time * time * (3 - 2 * time)
    // A spring never quite stops, so what would be left at the end is taken off along the way.
    case .spring: return Self.damped(time) - time * Self.damped(1)
    case .bouncy: return Self.swinging(time) - time * Self.swinging(1)
    }
  }

  private static func damped(_ time: Double) -> Double {
    (1 + 8 * time) * exp(-8 * time)
  }

  private static func swinging(_ time: Double) -> Double {
    exp(-6 * time) * (cos(8 * time) + 0.75 * sin(8 * time))
  }
}

/// How an inserted row enters and a removed one leaves. Each fades as well.
public enum RowTransition: Hashable, Sendable {
  /// It stays in its place.
  case fade
  /// It slides out from under the row before it, and back.
  case slide
  /// It slides in from the trailing side of the list, and back.
  case slideAcross
  /// It opens from no height, and closes to none.
  case unfold
}
