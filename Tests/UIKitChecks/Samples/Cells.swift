import ListwrightUIKit
import UIKit

// The samples of docs/uikit.md, and of the comments on the scroll view, its controller and its cells.

final class NameCell: UILabel, ListCell {
  func configure(with name: String) {
    text = name
  }
}

final class NamesController: UIViewController {
  override func viewDidLoad() {
    super.viewDidLoad()
    let list = ListScrollView(frame: view.bounds)
    list.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    view.addSubview(list)
    list.show { ListSection("names", items: ["Ada", "Grace"], cell: NameCell.self) }
  }
}

final class NamesListController: ListViewController {
  override func viewDidLoad() {
    super.viewDidLoad()
    listOptions = [.largeTitle]
    list.show { ListSection("names", items: ["Ada", "Grace"], cell: NameCell.self) }
  }
}

final class BareFieldCell: UIView, ListCell {
  private let field: FormTextField = FormTextField(frame: .zero)

  func configure(with control: FormControl<String>) {
    if field.text != control.value { field.text = control.value }
    field.follow(control)
  }
}

final class TaskCell: UICollectionViewListCell, ListCell {
  var onDelete: () -> Void = {}

  func configure(with title: String) {
    var content = UIListContentConfiguration.cell()
    content.text = title
    contentConfiguration = content
  }

  func update(for state: CellState) {
    accessories = state.isEditing ? [.delete(displayed: .always) { [weak self] in self?.onDelete() }] : []
  }
}

final class BannerCell: UIView, NibCell {
  static var nibName: String { "Banner" }

  func configure(with color: UIColor) {
    backgroundColor = color
  }
}
