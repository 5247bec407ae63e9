#if GTK
import CListwrightGTK
import Foundation

/// One reading of the gallery's window, which finds what is cut off, faint or on the wrong side.
@MainActor
struct ScreenSurvey {
  /// Something that has text or takes input.
  struct Part: Equatable {
    let role: String
    let name: String
    let frame: [Int]
    /// The frame of the row that it is in.
    let row: [Int]?
    /// Whether it is enabled text, all of which can be seen.
    let isReadable: Bool
  }

  private(set) var parts: [Part] = []
  private var lists: [Accessible] = []
  private let names: Set<String>
  private let size: (width: Int, height: Int)
  private let pixels: ScreenPixels

  /// The names of labels that show no words: a picture, and what GTK 4.8 calls an empty label.
  private static let wordless: Set<String> = ["The gardener", "GtkLabel"]
  private static let fieldRoles: Set<String> = ["text", "password text", "entry"]
  private static let textRoles: Set<String> = fieldRoles.union([
    "label", "table cell", "push button", "toggle button",
  ])
  /// Newer GTK leaves a parent's padding out of a frame, so there a cell is judged as a whole and not label by label.
  private static let seesIntoCells: Bool = gtk_get_minor_version() < 10

  init(of window: Accessible) throws {
    size = (window.frame[2], window.frame[3])
    names = Set(window.flattened.map(\.name))
    pixels = try ScreenPixels(width: max(size.width, 1), height: max(size.height, 1))
    for child in window.children {
      collect(child, visible: [0, 0, size.width, size.height], row: nil, isEnabled: true)
    }
  }

  var width: Int { size.width }
  var hasRows: Bool { parts.contains { $0.row != nil } }

  func shows(_ name: String) -> Bool { names.contains(name) }

  /// What lies outside the window or its row, or has too little room for its text.
  /// - Parameter scrollsSideways: Whether rows may reach past the sides of their list.
  func crowding(scrollsSideways: Bool) -> [String] {
    let window: [Int] = [0, 0, size.width, size.height]
    // A list inside a row goes sideways with that row.
    let carried: [[Int]] =
      scrollsSideways
      ? lists.flatMap(\.children).flatMap(\.flattened).filter { $0.role == "list" }.map(\.frame) : []
    let narrowLists: [String] = lists.filter {
      $0.frame[2] < 300 || !(window.spans($0.frame) || carried.contains($0.frame))
    }
    .map { "The list '\($0.name)' is at \($0.frame)." }
    return narrowLists
      + parts.compactMap { part in
        if !(scrollsSideways && part.row != nil),
          !(part.row ?? window).spans(part.frame) || !window.spans(part.frame)
        {
          return "'\(part.name)' sticks out, at \(part.frame)."
        }
        // Letters average more than 5 pixels, and a text of several lines should have twenty of them to a line.
        let needed: Int = 5 * (part.frame[3] < 30 ? part.name.count : min(part.name.count, 20))
        let isSqueezed: Bool = part.role == "label" && part.name.count > 3 && part.frame[2] < needed
        return isSqueezed && part.isReadable ? "'\(part.name)' is squeezed into \(part.frame)." : nil
      }
  }

  /// The enabled text whose contrast with what is behind it is below 4.5 to 1.
  var faintText: [String] {
    parts.filter(\.isReadable).compactMap { part in
      let contrast: Double = pixels.contrast(in: part.frame)
      // An empty field without a placeholder has nothing to read.
      let isBlank: Bool = Self.fieldRoles.contains(part.role) && contrast < 1.1
      return contrast < 4.5 && !isBlank
        ? "'\(part.name)' has a contrast of \(contrast), at \(part.frame)." : nil
    }
  }

  /// The text that is not where a mirror would put that of another survey. What the other lacks is passed over.
  func departures(fromMirrorOf other: ScreenSurvey) -> [String] {
    let pairs: [(Part, [Part])] = parts.filter(\.isReadable).map { part in
      (part, other.parts.filter { $0.name == part.name && $0.role == part.role })
    }
    .filter { !$1.isEmpty }
    guard pairs.count > 2 else { return ["The two directions show different things."] }
    return pairs.compactMap { part, twins in
      let end: Int = size.width - part.frame[0] - part.frame[2]
      let isMirrored: Bool = twins.contains {
        abs($0.frame[0] - end) <= 2 && abs($0.frame[2] - part.frame[2]) <= 2
      }
      return isMirrored ? nil : "'\(part.name)' is at \(part.frame), and left to right at \(twins[0].frame)."
    }
  }

  private mutating func collect(_ node: Accessible, visible: [Int], row: Accessible?, isEnabled: Bool) {
    let isEnabled: Bool = isEnabled && node.states.contains("sensitive")
    let isList: Bool = node.role == "list" || node.role == "table"
    if isList { lists.append(node) }
    // The sidebar's rows have padding, and those of the other lists have none.
    let isCell: Bool = row != nil && (row?.path != node.path || lists.last?.name == "Screens")
    let isWhole: Bool = isCell && !Self.seesIntoCells
    guard isWhole || Self.textRoles.contains(node.role) else {
      for child in node.children {
        collect(
          child, visible: isList ? node.frame.cut(to: visible) : visible, row: isList ? child : row,
          isEnabled: isEnabled)
      }
      return
    }
    guard node.frame[2] > 0, node.frame[3] > 0 else { return }
    let name: String =
      node.flattened.first { !$0.name.isEmpty && (!isWhole || Self.textRoles.contains($0.role)) }?.name ?? ""
    // A picture that is an emoji has colours of its own.
    let hasWords: Bool = node.flattened.contains { descendant in
      Self.textRoles.contains(descendant.role) && !Self.wordless.contains(descendant.name)
        && descendant.name.contains { $0.isASCII && $0 != " " }
    }
    parts.append(
      Part(
        role: isWhole ? "cell" : node.role, name: name, frame: node.frame, row: row?.frame,
        isReadable: isEnabled && hasWords && visible.spans(node.frame) && visible.spans(node.frame, axis: 1)))
  }
}

extension [Int] {
  /// The part of this frame that lies within another.
  fileprivate func cut(to other: [Int]) -> [Int] {
    let starts: [Int] = [0, 1].map { Swift.max(self[$0], other[$0]) }
    return starts + [0, 1].map { Swift.min(self[$0] + self[$0 + 2], other[$0] + other[$0 + 2]) - starts[$0] }
  }

  /// Whether this frame reaches as far as another in both directions, across (0) or down (1).
  fileprivate func spans(_ frame: [Int], axis: Int = 0) -> Bool {
    frame[axis] >= self[axis] && frame[axis] + frame[axis + 2] <= self[axis] + self[axis + 2]
  }
}
#endif
