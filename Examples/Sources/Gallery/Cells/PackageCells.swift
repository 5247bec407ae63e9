import ListwrightGTK

extension Page {
  static let packages: Page = Page(
    name: "packages", icon: "package-x-generic-symbolic",
    style: """
      .priority > label { padding: 1px 9px; border-radius: 9px; background: alpha(@theme_fg_color, 0.09); font-size: 0.85em; }
      .priority.essential > label { background: alpha(#3584e4, 0.25); }
      .detail { margin: 12px 16px; min-height: 110px; }
      .detail > .name { font-weight: bold; }
      """
  ) { PackagesScreen(list: $0) }

  static let inventory: Page = Page(name: "inventory", icon: "document-edit-symbolic", style: "") {
    InventoryScreen(list: $0, inventory: SQLiteInventory())
  }
}

final class PriorityCell: BoxWidget, ListCell {
  private let label: LabelWidget = LabelWidget().centered()

  static func make() -> PriorityCell { PriorityCell() }

  init() {
    super.init(.horizontal, [label])
    styled("priority")
  }

  func configure(with priority: PackagePriority) {
    label.text = "\(priority)"
    styled("essential", priority < .standard)
  }
}
