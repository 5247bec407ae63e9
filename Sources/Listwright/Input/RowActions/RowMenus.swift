/// Gives a row's menu and its actions for assistive technologies, and keeps the row whose menu is open.
@MainActor
final class RowMenus {
  /// The row that an open menu acts on alone.
  private var marked: Choice?
  /// The rows of the menu that was last made. A host may ask for one menu several times, and they are loaded once.
  private weak var offered: Choice?
  private weak var loading: Choices.Wait?
  private let stack: SectionStack
  private let cells: VisibleCells
  private let actions: ItemActions
  private let selection: Selection
  private let choices: Choices
  private let stepper: ItemStepper
  private let arbiter: GestureArbiter
  private let presentation: ListPresentation
  private let link: HostLink

  init(
    actions: ItemActions, selection: Selection, choices: Choices, stepper: ItemStepper,
    arbiter: GestureArbiter, presentation: ListPresentation, link: HostLink
  ) {
    (stack, cells) = (actions.stack, actions.cells)
    self.actions = actions
    self.selection = selection
    self.choices = choices
    (self.stepper, self.arbiter) = (stepper, arbiter)
    self.presentation = presentation
    self.link = link
  }

  var target: ItemPlace? { marked?.origin }

  func entries(for view: any HostedView) -> [RowAction] {
    guard let place = cells.element(showing: view)?.place else {
      return offer(forSectionView: view, includesSteps: false)
    }
    return hasMenu(inSection: place.section) ? menu(for: menuChoice(at: place)) : edgeActions(at: place)
  }

  func assistiveActions(for view: any HostedView) -> [RowAction] {
    guard let place = cells.element(showing: view)?.place else {
      return RowAction.flattened(offer(forSectionView: view, includesSteps: true))
    }
    let steps = choices.record(place).offer(through: choices.runner) { [weak self] choice in
      guard let self, let place = choice.origin else { return [] }
      return stepper.actions(at: place, strings: presentation.strings)
        + arbiter.steps(at: place.key).map(\.action)
    }
    let entries = hasMenu(inSection: place.section) ? menu(for: menuChoice(at: place)) : []
    return RowAction.flattened(menu: entries, edges: edgeActions(at: place)) + steps
  }

  func makePreview(for view: any HostedView) -> MenuPreview? {
    guard let element = cells.element(showing: view), let place = element.place,
      let row = stack.sections[place.section].description.handlers.interactions.menuPreview?(
        stack.item(at: place))
    else { return nil }
    guard let type = presentation.registry.cellType(for: row) else {
      let identity = element.description.identity
      presentation.log.report(.unregistered(row.content, section: identity.section, item: identity.item))
      link.setNeedsPass()
      return nil
    }
    return MenuPreview(type, showing: row, in: presentation)
  }

  func didClose() {
    choices.cancel(loading)
    marked = nil
    link.setNeedsPass()
  }

  /// Marks the row, unless the menu acts on the selection.
  func didOpen(for view: any HostedView, onChange: @escaping ([RowAction]) -> Void) {
    didClose()
    let place = cells.element(showing: view)?.place
    marked = place.flatMap { usesSelection(at: $0) ? nil : choices.record($0) }
    guard let place, hasMenu(inSection: place.section) else { return }
    let choice = menuChoice(at: place)
    guard !choice.isWhole else { return }
    let shown = menu(for: choice)
    loading = choices.run(
      choice, orElse: { if $0 is ListActionFailure { onChange([]) } },
      action: { [weak self] in
        guard let entries = self?.menu(for: choice), !RowAction.lookAlike(entries, shown) else { return }
        onChange(entries)
      })
  }

  /// The actions of a header or of any other view of a section's own. Each runs only if that view of that section still
  /// offers it.
  private func offer(forSectionView view: any HostedView, includesSteps: Bool) -> [RowAction] {
    guard let element = cells.element(showing: view), element.isCurrent, element.key.owner.item == nil else {
      return []
    }
    let (section, kind) = (stack.sections[element.key.section], element.description.identity.kind)
    let choice = choices.record(ChosenRows())
    choice.owner = ItemKey(kind, in: section.description.id)
    return choice.offer(
      through: { [weak choices] _, action in choices?.run(nil, action: action) },
      make: { [weak self] _ in
        guard let self, let index = stack.index(of: section),
          let supplement = section.description.supplements.firstIndex(where: { $0.kind == kind })
        else { return [] }
        let key = ElementKey(supplement: supplement, of: ItemOrSection(section: index))
        return section.description.menu(ofSupplement: supplement)
          + (includesSteps ? arbiter.steps(at: key).map(\.action) : [])
      })
  }

  private func hasMenu(inSection section: Int) -> Bool {
    stack.sections[section].description.handlers.interactions.menu != nil
  }

  private func usesSelection(at place: ItemPlace) -> Bool {
    selection.items.contains(place) && hasMenu(inSection: place.section)
  }

  /// The rows that a menu at a place is for: the selected ones of its type if it is among them, or else itself.
  private func menuChoice(at place: ItemPlace) -> Choice {
    let type = stack.sections[place.section].description.items.itemType
    let rows = (usesSelection(at: place) ? selection.items : ChosenRows(place)).inSections {
      stack.sections[$0].description.items.itemType == type && hasMenu(inSection: $0)
    }
    if let offered, offered.origin == place, offered.rows == rows { return offered }
    let choice = choices.record(rows, origin: place)
    offered = choice
    return choice
  }

  private func menu(for choice: Choice) -> [RowAction] {
    guard !choice.needsRowsForMenu else {
      return [RowAction(presentation.strings.loading, isEnabled: false) {}]
    }
    return choice.offer(through: choices.runner, make: { $0.menuEntries })
  }

  private func edgeActions(at place: ItemPlace) -> [RowAction] {
    choices.record(place).offer(through: choices.runner) { [actions] choice in
      choice.originItem.map {
        $0.edgeActions(
          for: $1, row: choice.origin.flatMap(actions.shownRow(at:)), strings: actions.presentation.strings)
      }
        ?? []
    }
  }
}
