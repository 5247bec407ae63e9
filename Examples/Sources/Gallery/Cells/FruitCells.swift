import CListwrightGTK
import ListwrightGTK

extension Page {
  static let fruits: Page = Page(
    name: "fruits", icon: "view-grid-symbolic",
    style: Produce.Tint.style + """
      .fruit { border-radius: 16px; font-size: 19px; font-weight: bold; }
      .fruit .picture { font-size: 64px; }
      .narrow .fruit { font-size: 15px; }
      .narrow .fruit .picture { font-size: 48px; }
      .fruits cell.pressed { background: none; }
      """
  ) { list in
    list.register(FruitCell.self)
    return FruitsScreen(list: list)
  }
}

/// The one cell of all three styles. It places its two labels itself, so that they glide as it changes shape.
final class FruitCell: BoxWidget, ListCell {
  private let picture: LabelWidget = LabelWidget().styled("picture")
  private let name: LabelWidget = LabelWidget()
  private var arrangement: FruitArrangement = FruitArrangement()

  static func make() -> FruitCell { FruitCell() }

  init() {
    super.init(.vertical, [picture, name])
    styled("fruit")
    placeChildren { [weak self] width, height in
      self?.arrange(in: ListSize(width: Double(width), height: Double(height)))
    }
  }

  func configure(with fruit: Produce) {
    picture.text = fruit.picture
    name.text = fruit.name
    tint(fruit.tint)
  }

  func update(for state: CellState) {
    styled("highlighted", state.isHighlighted)
    arrangement.head(for: state.targetSize)
  }

  func prepareForReuse() {
    arrangement = FruitArrangement()
  }

  private func arrange(in size: ListSize) {
    var nameSize: ListSize = naturalSize(of: name)
    nameSize.width = min(nameSize.width, max(size.width, 20))
    let frames: (picture: ListRect, name: ListRect) = arrangement.frames(
      in: size, picture: naturalSize(of: picture), name: nameSize)
    let isMirrored: Bool = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL
    for (label, frame) in [(picture, frames.picture), (name, frames.name)] {
      let x: Double = isMirrored ? size.width - frame.x - frame.width : frame.x
      var place = GtkAllocation(
        x: Int32(x), y: Int32(frame.y), width: Int32(frame.width), height: Int32(frame.height))
      gtk_widget_size_allocate(label.widget, &place, -1)
    }
  }

  private func naturalSize(of label: LabelWidget) -> ListSize {
    var size = GtkRequisition()
    gtk_widget_get_preferred_size(label.widget, nil, &size)
    return ListSize(width: Double(size.width), height: Double(size.height))
  }
}
