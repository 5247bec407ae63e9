// For a host that gives all of an app's sections something, as SwiftUI's `listStyle` does. Those of controllers are left alone.
extension ListContent {
  /// Gives a look to each section in a list layout that has none, and sets up their cells before the sections' own steps do.
  package func styled(look: SectionLook, setUp: @escaping (any ListCell) -> Void) -> ListContent {
    changingSections { section in
      guard case .list = (section.layout ?? .list).form else { return }
      section.look = section.look ?? look
      section.handlers.setUps.insert(SectionHandlers.step(setUp), at: 0)
    }
  }

  /// Keeps the user from selecting any item whose id is of another type.
  package func selectingOnly<ID>(_ type: ID.Type) -> ListContent {
    changingSections { section in
      let (identify, own) = (section.items.identifier, section.handlers.isSelectable)
      section.handlers.isSelectable = { item in
        identify(item).map { $0.base is ID } == false ? false : own?(item)
      }
    }
  }

  private func changingSections(_ change: (SectionDescription) -> Void) -> ListContent {
    ListContent(
      entries: entries.map { entry in
        entry.section.flatMap { $0.role == .content ? .section($0.changing(change)) : nil } ?? entry
      })
  }
}

extension ItemSection {
  /// Adds a step that sets up each item's cell, whatever its type is.
  package func settingUp(_ setUp: @escaping (any ListCell) -> Void) -> Self {
    changing { $0.handlers.setUps.append(SectionHandlers.step(setUp)) }
  }
}

extension SectionHandlers {
  fileprivate static func step(_ setUp: @escaping (any ListCell) -> Void) -> (any ListCell, Any) -> Bool {
    { cell, _ in
      setUp(cell)
      return true
    }
  }
}
