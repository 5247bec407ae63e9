#if os(Linux)
import ListwrightSwiftUI
import Testing
@testable import SwiftUI
@testable import UIKit

extension UIKitTests {
  /// What someone who knows `List` would write.
  @MainActor struct ListHabitsTests {
    let screen = SwiftUIStage()
    let proxy = ListProxy()

    var rows: [HostingContentView] { proxy.scrollView.showing(HostingContentView.self) }
    var margins: [CGFloat] { rows.map(\.rendering.padding.leading) }

    func texts(_ ids: some Sequence<Int>, in id: String = "s") -> ListSection<Note, Never> {
      ListSection(id, items: notes(ids)) { Text($0.text) }
    }

    func tap(_ id: some Hashable, in section: String = "s") async throws {
      let point = ListPoint(x: 100, y: try #require(proxy.frame(of: id, in: section)).y + 5)
      proxy.engine.input.press(at: point)
      proxy.engine.input.release(at: point, modifiers: .touch)
      await screen.stage.settle()
    }

    @Test func anOptionalIdIsOneSelectedRow() async throws {
      let opened = Stored<Int?>(2)
      var view: some View {
        ListwrightView(proxy, selection: opened.binding) {
          ListSection("fixed") { Text("a") }
          ListSection("names", items: ["b"], id: \.self) { Text($0) }
          texts(0..<5)
        }
      }
      await screen.show(view)
      #expect(proxy.selection == [ItemKey(2, in: "s")] && opened.writes == 0)
      try await tap(0)
      try await tap("b", in: "names")
      screen.stage.press(100, 5)([])
      await screen.show(view)
      #expect(opened.value == 0 && opened.writes == 1 && proxy.selection == [ItemKey(0, in: "s")])
      opened.value = nil
      await screen.show(view)
      #expect(proxy.selection.isEmpty)
    }

    @Test func aSetOfIdsKeepsToItsLimit() async throws {
      let (chosen, refusals) = (Stored<Set<Int>>([]), Stored(0))
      await screen.show(
        ListwrightView(proxy, selection: chosen.binding) { texts(0..<5) }.selectionLimit(2)
          .onActionFailure { _ in refusals.value += 1 })
      for id in [1, 3, 4] { try await tap(id) }
      #expect(chosen.value == [1, 3] && refusals.value == 1)
    }

    @Test func theScrollPositionGoesBothWays() async {
      let shown = Stored<Int?>(nil)
      var view: some View {
        ListwrightView(proxy) { texts(0..<200) }.gravity(.end).scrollPosition(
          id: shown.binding, anchor: .bottom)
      }
      await screen.show(view)
      await screen.stage.wait { shown.value == 199 }
      shown.value = 80
      await screen.show(view)
      #expect(proxy.visibleRange(in: "s")?.last == 80 && shown.value == 80)
      proxy.scroll(to: 120, in: "s", at: .end)
      await screen.stage.wait { shown.value == 120 }
    }

    @Test func bareViewsAreRowsHeadersFootersAndEmptyStatesWithMargins() async {
      for name in ["Ada", "Grace"] {
        await screen.show(
          ListwrightView(proxy) {
            ListHeader { Text("Top") }
            ListSection("fixed") {
              Toggle(name, isOn: Stored(true).binding)
              if name == "Grace" { NavigationLink("More") { Text("Page") } }
            }
            .header { if name == "Grace" { Text("Head") } }
            texts([]).whenEmpty { Text("None") }.footer { Text("Foot") }
          })
      }
      #expect(rows.map(\.rendering.text) == ["Top", "Head", "Grace", "More", "None", "Foot"])
      #expect(margins == Array(repeating: 16, count: 6) && rows.allSatisfy { $0.bounds.height == 42 })
      await screen.show(ListwrightView(proxy) { ListPlaceholder { Text("Nothing") } })
      #expect(rows.map(\.rendering.text) == ["Nothing"])
    }

    @Test func theRowsOfItemsHaveMarginsOnlyInACallThatTheReleaseLacks() async {
      await screen.show(ListwrightView(proxy, selection: Stored<Set<ItemKey>>([]).binding) { texts([1]) })
      #expect(margins == [0])
      await screen.show(ListwrightView(proxy, selection: Stored<Set<Int>>([]).binding) { texts([9]) })
      #expect(margins == [16] && proxy.frame(of: 9, in: "s")?.height == 42)
      await screen.show(
        ListwrightView(proxy) {
          texts([1])
          texts([2], in: "own").rowInsets(EdgeInsets(top: 0, leading: 4, bottom: 0, trailing: 0))
          texts([3], in: "grid").layout(.grid(columns: 2))
        }.listStyle(.insetGrouped))
      #expect(margins == [16, 4, 0] && proxy.frame(of: 1, in: "s")?.x == 20)
      await screen.show(ListwrightView(proxy) { texts([1]) })
      #expect(margins == [0] && proxy.frame(of: 1, in: "s") == ListRect(x: 0, y: 0, width: 375, height: 20))
    }

    @Test func aSettingFollowsTheBodyAndIsUndoneWhenItsModifierGoes() async {
      for spacing in [10.0, 30] {
        await screen.show(ListwrightView(proxy) { texts([1]) }.sectionSpacing(spacing).followsEdge(false))
        #expect(proxy.sectionSpacing == spacing && !proxy.followsEdge)
      }
      await screen.show(ListwrightView(proxy) { texts([1]) }.followsEdge(false))
      #expect(proxy.sectionSpacing == 0 && !proxy.followsEdge)
      screen.remove()
      #expect(proxy.followsEdge)
    }

    @Test func settingsThatHaveNotChangedMoveMeasureAndLoadNothing() async {
      let loads = Stored(0)
      let loader = PageLoader {
        loads.value += 1
        return false
      }
      let all = notes(0..<200)
      var view: some View {
        ListwrightView(proxy) { ListSection("s", items: all) { Text($0.text) } }
          .axis(.vertical).gravity(.end).followsEdge(true).anchorsToItems(true).snapping(nil).sectionSpacing(
            4
          )
          .contentInsets(ListInsets(top: 5)).flowDefaults(FlowMetrics()).workingRange(1).avoidsKeyboard(true)
          .selectionMode(.multiple).selectionLimit(3).endLoader(loader).checksIdentity(true).backdropColor(
            .orange
          )
          .listAnimation(ListAnimation()).listStrings(ListStrings()).cells(NoteView.self).listStyle(.plain)
      }
      await screen.show(view)
      proxy.scroll(to: 50, in: "s", at: .center)
      proxy.selection = [ItemKey(50, in: "s")]
      await screen.stage.settle()
      let (frame, measurements) = (proxy.frame(of: 50, in: "s"), HostingContentView.measurements)
      await screen.show(view)
      #expect(
        frame != nil && proxy.frame(of: 50, in: "s") == frame
          && HostingContentView.measurements == measurements)
      #expect(loads.value == 1 && proxy.selectionCount == 1)
    }

    @Test func aViewThatFitsItsContentTakesNoMoreThanThatOrThanItIsOffered() async throws {
      func size(of count: Int, offering height: CGFloat?) async throws -> CGSize? {
        let view = ListwrightView(proxy) { texts(0..<count) }.fitsContent(upTo: 300)
        await screen.show(view)
        var flat = Rendering()
        flat.add(view)
        return flat.representable?.size(
          of: try #require(proxy.scrollView.superview), for: ProposedViewSize(width: 200, height: height),
          in: flat)
      }
      #expect(try await size(of: 3, offering: nil) == CGSize(width: 200, height: 60))
      #expect(try await size(of: 9, offering: 100) == CGSize(width: 200, height: 100))
      #expect(try await size(of: 900, offering: .infinity) == CGSize(width: 200, height: 300))
    }

    @Test func aFormIsDescribedByEachBodyAndKeepsWhatWasTyped() async throws {
      struct Account { var name = "" }
      let form = ListForm(Account())
      func show(_ title: String) async -> [UITextField] {
        await screen.show(ListwrightView(form) { form in FormSection("s") { form.text(title, \.name) } })
        return screen.stage.window.all(UITextField.self)
      }
      let field = try #require(await show("Name").first)
      field.becomeFirstResponder()
      field.text = "Ada"
      field.sendActions(for: .editingChanged)
      #expect(await show("Full name") == [field] && field.accessibilityLabel == "Full name")
      #expect(field.text == "Ada" && field.isFirstResponder && form.model.name == "Ada")
    }

    @Test func swiftUIsColoursReachRowsAndButtons() async {
      await screen.show(ListwrightView(proxy) { texts([1]).rowBackground { _ in .yellow } })
      #expect(
        (proxy.cell(for: 1, in: "s") as? UIView)?.superview?.subviews.first?.backgroundColor
          == UIColor(Color.yellow))
      let actions = [
        RowAction("a", color: .orange) {}, RowAction("b", color: .primary) { await Task.yield() },
      ]
      #expect(actions.map(\.color) == [ListColor(uiColor: UIColor(Color.orange)), .primary])
    }
  }
}
#endif
