import ListwrightTesting
import Testing

@MainActor
struct ListStringsTests {
  struct Name { var text = "" }

  let list = HeadlessList(width: 300, height: 400)

  @Test func placeholdersAndMovesUseTheListsWordsEvenOnceTheyShow() {
    let source = PagedSource<Int>(count: 2) { _ in throw CancellationError() }
    list.show {
      ListSection("paged", source: source)
      ListSection("s", items: ["a", "b"]).onMove { _ in }
    }
    #expect(list.visibleItems(PagedPlaceholder.self).map(\.description) == ["Loading…", "Loading…"])
    list.strings.loading = "Lädt"
    list.moveActionTitles = ("Auf", "Ab")
    #expect(list.visibleItems(PagedPlaceholder.self).map(\.description) == ["Lädt", "Lädt"])
    #expect(list.assistiveActions(for: "a", in: "s") == ["Ab"] && list.strings.moveUp == "Auf")
  }

  @MainActor func translate(_ list: some ListPresenting) {
    list.strings.loading = "Wird geladen …"
    list.strings.hide = "Spalte ausblenden"
    list.strings.forms.required = "Dieses Feld ist nötig."
  }

  @Test func aTableUsesTheListsWordsUntilItIsGivenItsOwn() {
    let state = TableState<Int>()
    translate(list)
    list.show { ListTable("t", items: [1], id: \.self, state: state) { ListColumn("N") { "\($0)" } } }
    list.settle()
    #expect(state.titles.hide == "Spalte ausblenden")
    state.titles.fit = "Anpassen"
    list.strings.fit = "Einpassen"
    list.settle()
    #expect([state.titles.hide, state.titles.fit] == ["Spalte ausblenden", "Anpassen"])
  }

  @Test(arguments: [nil, "Eigen"]) func aFormUsesTheListsWordsUnlessItHasItsOwn(own: String?) {
    let form = ListForm(Name())
    list.strings.forms.required = "Nötig"
    if let own { form.messages.required = own }
    form.show(in: list) { form in
      FormSection("s") {
        form.text("A", \.text).required()
        form.text("B", \.text).id("b").required("This is required.")
      }
    }
    #expect(form.errors.map(\.message) == [own ?? "Nötig", "This is required."])
    list.strings.forms.required = "Requis"
    #expect(form.errors.first?.message == own ?? "Requis")
  }
}
