import CListwrightGTK
import ListwrightGTK

extension Page {
  static let fruits: Page = Page(
    name: "fruits", icon: "view-grid-symbolic",
    style: Produce.Tint.style + """
      .fruit { border-radius: 16px; font-size: 19px; font-weight: bold; }
      .fruit .picture { font-size: 64px; }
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
    g_object_set_data(instance(), "fruit-cell", Unmanaged.passUnretained(self).toOpaque())
    let layout: UnsafeMutablePointer<GtkLayoutManager> = gtk_custom_layout_new(
      nil,
      { _, _, _, minimum, natural, _, _ in
        minimum?.pointee = 0
        natural?.pointee = 0
      },
      { widget, width, height, _ in
        guard
          let cell = g_object_get_data(UnsafeMutablePointer(OpaquePointer(widget)), "fruit-cell")
        else {
          return
        }
        Unmanaged<FruitCell>.fromOpaque(cell).takeUnretainedValue()
          .arrange(in: ListSize(width: Double(width), height: Double(height)))
      })
    gtk_widget_set_layout_manager(widget, layout)
  }

  isolated deinit {
    g_object_set_data(instance(), "fruit-cell", nil)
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
    for (label, frame) in [(picture, frames.picture), (name, frames.name)] {
      var place = GtkAllocation(
        x: Int32(frame.x), y: Int32(frame.y), width: Int32(frame.width), height: Int32(frame.height))
      gtk_widget_size_allocate(label.widget, &place, -1)
    }
  }

  private func naturalSize(of label: LabelWidget) -> ListSize {
    var size = GtkRequisition()
    gtk_widget_get_preferred_size(label.widget, nil, &size)
    return ListSize(width: Double(size.width), height: Double(size.height))
  }
}
