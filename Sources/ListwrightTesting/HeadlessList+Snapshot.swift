extension HeadlessList {
  /// The viewport as text, one view to a line in reading order, stable enough to paste in a test.
  ///
  /// A line has the section and the item or the kind, then x, y, width and height to two decimal places, then
  /// anything unusual, such as `selected` or an opacity.
  public var snapshot: String {
    drawnViews.filter(\.isVisible).map(Self.line(for:)).joined(separator: "\n")
  }

  private static func line(for view: DrawnView) -> String {
    let frame: ListRect = view.frame
    let name: [String?] = [
      view.identity.map { "\($0.section)" }, view.itemName,
      view.identity?.kind.map { "[\($0)]" },
    ]
    let words: [String?] = [
      (view.content as? SwipeButton).map { "[action] \($0.title)" }
        ?? (view.content as? ListOverlay).map { overlay in
          switch overlay {
          case .rubberBand: "[rubber band]"
          case .dropMarker: "[drop marker]"
          case .note(let text): "[note: \(text)]"
          }
        }
        ?? name.compactMap { $0 }.joined(separator: " "),
      "(\(text(frame.x)), \(text(frame.y)), \(text(frame.width)), \(text(frame.height)))",
      view.placement.opacity < 1 ? "opacity \(text(view.placement.opacity))" : nil,
      view.identity?.isRemoved == true ? "removed" : nil,
      view.state.isSelected ? "selected" : nil,
      view.state.isHighlighted ? "highlighted" : nil,
      view.state.isFocused ? "focused" : nil,
      view.state.isDragged ? "dragged" : nil,
    ]
    return (words + rowWords(for: view)).compactMap { $0 }.joined(separator: " ")
  }

  private static func rowWords(for view: DrawnView) -> [String?] {
    let trim = view.placement.trim
    let isGrouped = trim?.look != nil
    return [
      view.state.isHovered ? "hovered" : nil,
      view.state.isMenuTarget ? "menu-target" : nil,
      view.state.isDropTarget ? "drop-target" : nil,
      trim?.hasDeleteControl == true ? "delete" : nil,
      trim?.hasMark == true ? "mark" : nil,
      trim?.hasHandle == true ? "handle" : nil,
      trim?.look.map { $0.isInset ? "grouped" : "separated" },
      isGrouped && trim?.isFirst == true ? "first" : nil,
      isGrouped && trim?.isLast == true ? "last" : nil,
      trim?.separator.map { separator in
        separator.insets.map { "separator \(text($0.leading)) \(text($0.trailing))" } ?? "no-separator"
      },
      trim?.background.map { color in
        if case .rgb(let bits) = color {
          "background 0x\(String(bits, radix: 16))"
        } else {
          "background \(color)"
        }
      },
    ]
  }

  private static func text(_ number: Double) -> String {
    let rounded: Double = (number * 100).rounded() / 100
    return Int(exactly: rounded).map { String($0) } ?? String(rounded)
  }
}
