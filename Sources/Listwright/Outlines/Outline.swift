import Observation

/// A tree, and which of its nodes are expanded. Show its ``rows`` as a section's items, under `observe`.
///
/// Any depth works. An id that occurs more than once, as in a cycle, is shown each time but expanded only the first.
///
/// ```swift
/// let outline = Outline(folders, children: \.subfolders)
/// list.observe {
///   ListSection("folders", items: outline.rows).onSelect { row in outline.toggle(row.id) }
/// }
/// ```
@MainActor @Observable
public final class Outline<Node: Identifiable> {
  private var storage: FlatTree<Node>

  /// Creates an outline.
  ///
  /// - Parameters:
  ///   - roots: The top level.
  ///   - expanded: The ids to start expanded.
  ///   - children: Gives a node's children.
  ///   - isBranch: Says whether a node can be expanded. With it, `children` is called only as a node expands.
  @inlinable
  public convenience init(
    _ roots: [Node], expanded: Set<Node.ID> = [], children: @escaping (Node) -> [Node],
    isBranch: ((Node) -> Bool)? = nil
  ) {
    self.init(
      FlatTree(
        roots: roots, expanded: expanded, children: children, isBranch: isBranch ?? { !children($0).isEmpty })
    )
    reload()
  }

  @usableFromInline
  init(_ tree: FlatTree<Node>) {
    storage = tree
  }

  /// The nodes that show, in order.
  public var rows: [OutlineRow<Node>] { storage.rows }

  /// The top level. Setting it reads the tree again, and keeps what is expanded.
  @inlinable public var roots: [Node] {
    get { tree.roots }
    set {
      tree.roots = newValue
      reload()
    }
  }

  /// The ids that are expanded, including those inside a collapsed node. Setting it reads the tree again.
  @inlinable public var expanded: Set<Node.ID> {
    get { tree.expanded }
    set {
      tree.expanded = newValue
      reload()
    }
  }

  /// Expands a node, or collapses it. Only that node's descendants are read.
  ///
  /// - Complexity: O(*n*) in the rows.
  @inlinable
  public func toggle(_ id: Node.ID) {
    tree.toggle(id)
  }

  /// Expands a row that is a collapsed branch. Pass it to a section's `onDragRest`.
  @inlinable
  public func expand(_ row: OutlineRow<Node>) {
    if row.isBranch && !expanded.contains(row.id) { toggle(row.id) }
  }

  /// Reads the tree again, as after children have changed.
  ///
  /// - Complexity: O(*n*) in the rows.
  @inlinable
  public func reload() {
    tree.reload()
  }

  /// Expands a row for the right arrow and collapses it for the left. Pass it to a section's `onKey`.
  @inlinable
  public func handleKey(_ row: OutlineRow<Node>, _ key: ListKey) -> Bool {
    guard row.isBranch, key == (expanded.contains(row.id) ? .left : .right) else { return false }
    toggle(row.id)
    return true
  }

  /// A copy is changed and then stored, so that the app's closures may read the outline meanwhile.
  @usableFromInline var tree: FlatTree<Node> {
    get { storage }
    set { storage = newValue }
  }
}
