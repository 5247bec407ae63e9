#if !os(Linux)
import ListwrightSwiftUI
import Observation
import SwiftUI
import Testing

/// What the rows report of themselves, and a height that they observe.
@MainActor @Observable
private final class RowProbe {
  var height: CGFloat = 50
  @ObservationIgnored var appearances: [(id: Int, stateOwner: Int, locale: String)] = []
}

private struct ProbedRow: View {
  let id: Int
  let probe: RowProbe
  @State private var stateOwner: Int
  @Environment(\.locale) private var locale: Locale

  init(id: Int, probe: RowProbe) {
    self.id = id
    self.probe = probe
    _stateOwner = State(initialValue: id)
  }

  var body: some View {
    Color.blue.frame(height: probe.height).onChange(of: "\(id) \(locale.identifier)", initial: true) {
      probe.appearances.append((id, stateOwner, locale.identifier))
    }
  }
}

extension UIKitTests {
  /// These need SwiftUI's own state and layout, which the stand-in lacks.
  @MainActor struct LiveRowTests {
    let screen = SwiftUIStage()
    let proxy = ListProxy()
    private let probe = RowProbe()

    func showRows() async {
      await screen.show(
        ListwrightView(proxy) {
          ListSection("s", items: 0..<500, id: \.self) { ProbedRow(id: $0, probe: probe) }
        }
        .environment(\.locale, Locale(identifier: "fr_FR")))
    }

    @Test func aRowHasTheParentsEnvironmentAndNoOtherItemsState() async {
      await showRows()
      for id in [100, 200] {
        proxy.scroll(to: id, in: "s", at: .start)
        await screen.stage.wait { probe.appearances.contains { $0.id == id } }
      }
      #expect(probe.appearances.allSatisfy { $0.id == $0.stateOwner && $0.locale == "fr_FR" })
    }

    @Test func aRowFollowsAValueOfTheEnvironmentThatTheListDoesNotRead() async {
      let list = ListwrightView(proxy) {
        ListSection("s", items: [1], id: \.self) { ProbedRow(id: $0, probe: probe) }
      }
      for name in ["fr_FR", "de_DE"] {
        await screen.show(list.environment(\.locale, Locale(identifier: name)))
        #expect(probe.appearances.last?.locale == name)
      }
    }

    @Test func aRowThatResizesItselfIsMeasuredAgain() async {
      await showRows()
      #expect(proxy.frame(of: 0, in: "s")?.height == 50)
      probe.height = 90
      await screen.stage.wait { proxy.frame(of: 0, in: "s")?.height == 90 }
    }
  }
}
#endif
