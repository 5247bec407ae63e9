/// Content that stands for an item, and that leaves a cell as it is for as long as that item does.
///
/// It is for content such as a SwiftUI view, which cannot be compared itself.
package struct ComparedContent: Equatable {
  private let item: Any?

  /// With nil it is equal to nothing, so its cell is configured and measured for every description.
  package init(_ item: Any?) {
    self.item = item
  }

  package static func == (left: ComparedContent, right: ComparedContent) -> Bool {
    guard let first = left.item, let second = right.item else { return false }
    return ContentEquality.isSame(first, second)
  }
}
