/// A section's closures. Those that take an item do nothing, or give nil, for one of another type.
@MainActor
package struct SectionHandlers {
  /// What to call when something comes into a range and when it goes.
  package struct Presence {
    package var enter: ((Any) -> Void?)?
    package var exit: ((Any) -> Void?)?

    package var isEmpty: Bool { enter == nil && exit == nil }
  }

  package var onSelect: ((Any) -> Void?)?
  /// The section's `configure` steps. Each returns false if the cell is not of the type that it expects.
  package var setUps: [(any ListCell, Any) -> Bool] = []
  package var itemSize: ((Any, FlowContext) -> ListSize?)?
  package var itemHeight: ((Any) -> ItemHeight?)?
  package var spansWidth: ((Any) -> Bool?)?
  package var visibility: Presence = Presence()
  package var workingRange: Presence = Presence()
  package var onSectionAppear: (() -> Void)?
  package var onSectionDisappear: (() -> Void)?
  package var onKey: ((Any, Keystroke.Key) -> Bool)?
  package var isSelectable: ((Any) -> Bool?)?
  package var actions: ((Any) -> [RowAction]?)?
  package var allowsMove: ((ItemMove) -> Bool)?
  package var onMove: ((ItemMove) -> Void)?

  /// It is empty in a section that has none, and otherwise holds one value.
  private var boxedExtras: [SectionExtras] = []

  package var hasExtras: Bool { !boxedExtras.isEmpty }

  package var extras: SectionExtras {
    get { boxedExtras.first ?? SectionExtras() }
    set { boxedExtras = [newValue] }
  }

  /// It is empty in a section that has none, and otherwise holds one value.
  private var boxedInteractions: [SectionInteractions] = []

  package var interactions: SectionInteractions {
    get { boxedInteractions.first ?? SectionInteractions() }
    set { boxedInteractions = [newValue] }
  }

  /// Whether the app wants to know when the section appears or disappears.
  package var watchesSection: Bool { onSectionAppear != nil || onSectionDisappear != nil }
}
