import ListwrightTesting
import Observation
import Testing

/// The master and detail of docs/recipes.md.
@MainActor
struct MasterDetailSamples {
  struct Recipe: Identifiable, Equatable {
    let id: String
    var steps: [String]
  }

  @MainActor @Observable final class Cookbook {
    var recipes: [Recipe]
    private var openID: Recipe.ID?
    private let master: any HostedList

    init(recipes: [Recipe], master: some HostedList, detail: some HostedList) {
      self.recipes = recipes
      self.master = master
      master.selectionMode = .single
      master.onSelectionChange = { [weak self] keys in self?.openID = keys.first?.id as? Recipe.ID }
      master.observe { [weak self] in ListSection("recipes", items: self?.recipes ?? []) }
      detail.observe(animated: false) { [weak self] in
        if let recipe = self?.openRecipe { ListSection(recipe.id, items: recipe.steps) }
        ListPlaceholder(TextRow("Choose a recipe"))
      }
    }

    var openRecipe: Recipe? { recipes.first { $0.id == openID } }

    /// Opens a recipe from code, as for a link or on launch.
    func open(_ id: Recipe.ID) {
      openID = id
      master.selection = [ItemKey(id, in: "recipes")]
      master.scroll(to: id, in: "recipes")
    }
  }

  @Test func theDetailFollowsClicksKeysEditsAndCode() {
    let (master, detail) = (HeadlessList(width: 200, height: 400), HeadlessList(width: 300, height: 400))
    let recipes = [Recipe(id: "Tea", steps: ["Boil"]), Recipe(id: "Toast", steps: ["Slice"])]
    let cookbook = Cookbook(recipes: recipes, master: master, detail: detail)
    #expect(detail.frame(showing: TextRow("Choose a recipe")) != nil)
    master.tap("Tea", in: "recipes")
    #expect(detail.visibleItems(String.self) == ["Boil"])
    master.press(.down)
    cookbook.recipes[1].steps.append("Grill")
    #expect(detail.visibleItems(String.self) == ["Slice", "Grill"])
    cookbook.open("Tea")
    #expect(master.selection == [ItemKey("Tea", in: "recipes")] && cookbook.openRecipe?.id == "Tea")
    cookbook.recipes.removeFirst()
    #expect(master.selection.isEmpty && detail.frame(showing: TextRow("Choose a recipe")) != nil)
  }
}
