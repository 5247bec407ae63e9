import ListwrightUIKit
import UIKit

// The samples of docs/uikit-cells.md, and of the comments on `NibCell`, `ListScrollView` and its controller.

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

final class BannerCell: UIView, NibCell {
  static var nibName: String { "Banner" }

  func configure(with color: UIColor) {
    backgroundColor = color
  }
}
