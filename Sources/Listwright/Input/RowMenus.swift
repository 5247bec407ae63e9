/// Gives a row's menu and its actions for assistive technologies, and keeps the row whose menu is open.
@MainActor
final class RowMenus: MenuInput {
  /// The item that an open menu acts on alone.
  private(set) var target: ItemPlace?
  private let stack: SectionStack
  private let cells: VisibleCells
  private let actions: ItemActions
  private let selection: Selection
  private let stepper: ItemStepper
  private let presentation: ListPresentation
  private let link: HostLink

  init(
    actions: ItemActions, selection: Selection, stepper: ItemStepper, presentation: ListPresentation,
    link: HostLink
  ) {
    (stack, cells) = (actions.stack, actions.cells)
    self.actions = actions
    self.selection = selection
    self.stepper = stepper
    self.presentation = presentation
    self.link = link
  }

  func entries(for view: any HostedView) -> [RowAction] {
    lookingUp(for: view) { menus, place, usesSelection in
      menus.stack.sections[place.section].description.menuEntries(
        for: menus.stack.item(at: place), row: menus.actions.shownRow(at: place),
        targets: menus.targets(at: place, usesSelection: usesSelection))
    }
  }

  func assistiveActions(for view: any HostedView) -> [RowAction] {
    lookingUp(for: view) { menus, place, usesSelection in
      menus.stack.sections[place.section].description.flatActions(
        for: menus.stack.item(at: place), row: menus.actions.shownRow(at: place),
        targets: menus.targets(at: place, usesSelection: usesSelection)) + menus.stepper.actions(at: place)
    }
  }

  func makePreview(for view: any HostedView) -> (any ListCell)? {
    guard let element = cells.element(showing: view), let place = element.place,
      let row = stack.sections[place.section].description.handlers.interactions.menuPreview?(
        stack.item(at: place))
    else { return nil }
    guard let cell = presentation.registry.cellType(for: row)?.make() else {
      let identity = element.description.identity
      presentation.log.report(.unregistered(row.content, section: identity.section, item: identity.item))
      link.setNeedsPass()
      return nil
    }
    cell.configure(withAny: row.content)
    for step in row.setUps { _ = step(cell) }
    return cell
  }

  func setOpen(for view: (any HostedView)?) {
    target = view.flatMap(cells.element(showing:))?.place.flatMap { usesSelection(at: $0) ? nil : $0 }
    link.setNeedsPass()
  }

  func follow(_ update: Reconciliation) {
    target = target.flatMap(update.destination(of:))
  }

  private func usesSelection(at place: ItemPlace) -> Bool {
    selection.items.contains(place)
      && stack.sections[place.section].description.handlers.interactions.menu != nil
  }

  private func targets(at place: ItemPlace, usesSelection: Bool) -> ItemBatch {
    let store = stack.sections[place.section].description.items
    guard usesSelection else { return ItemBatch(store, at: place.item) }
    return selection.items.batch(of: store.itemType) { stack.sections[$0].description }
  }

  /// Makes a row's actions now, and has each made again from the latest description when it is chosen.
  ///
  /// Whether they act on the selection is settled now, since that is what the user sees.
  private func lookingUp(
    for view: any HostedView, _ make: @escaping (RowMenus, ItemPlace, _ usesSelection: Bool) -> [RowAction]
  ) -> [RowAction] {
    guard let place = cells.element(showing: view)?.place else { return [] }
    let (key, usesSelection) = (stack.key(of: place), usesSelection(at: place))
    return RowAction.lookingUp(make(self, place, usesSelection)) { [weak self] in
      guard let self, let place = stack.place(of: key) else { return [] }
      return make(self, place, usesSelection)
    }
  }
}
