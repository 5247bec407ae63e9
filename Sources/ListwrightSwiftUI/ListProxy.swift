#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightUIKit
import UIKit

/// The list behind one ``ListwrightView``. It has every request, reading and setting of a `HostedList`.
///
/// ```swift
/// @State private var list: ListProxy = ListProxy()
///
/// var body: some View {
///   ListwrightView(list) {
///     ListSection("lines", items: 0..<1_000, id: \.self) { line in Text("Line \(line)") }
///   }
///   .toolbar {
///     Button("Middle") { list.scroll(to: 500, in: "lines", at: .start, animated: true) }
///   }
/// }
/// ```
///
/// A request that is made before the view appears waits for it. Give each view a proxy of its own.
@MainActor
public final class ListProxy: HostedList {
  /// The scroll view, for what only UIKit can set. It is made when it is first needed, since SwiftUI makes and drops
  /// a state's initial value each time that it makes the view.
  public private(set) lazy var scrollView: ListScrollView = ListScrollView(frame: .zero)

  /// Creates a proxy. Keep it in a `@State` property or in a model.
  public init() {}

  /// The state behind `show` and the other methods. Apps have no need of it.
  public var engine: ListEngine { scrollView.engine }
}
#endif
