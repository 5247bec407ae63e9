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
  /// Its rows lag behind its expanded ids until they are next read, so that many toggles cost one pass.
  @ObservationIgnored @usableFromInline var tree: FlatTree<Node>
  /// The ids that have been toggled since then. It is nil if the whole tree must be read again.
  @ObservationIgnored @usableFromInline var toggled: Set<Node.ID>? = []
  /// Observers watch this in place of the tree, so that bringing the rows up to date does not wake them.
  private var revision: Int = 0
  /// What was expanded before there was a filter.
  @ObservationIgnored private var unfilteredExpansion: Set<Node.ID>?
  /// The most nodes that a search of the whole tree reads, since a tree may have no end.
  private static var searchLimit: Int { 1_000_000 }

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
    self.tree = tree
  }

  /// The nodes that show, in order.
  ///
  /// - Complexity: O(*n*) in the rows for the first read after any number of toggles, and otherwise O(1).
  @inlinable public var rows: [OutlineRow<Node>] {
    noteRead()
    if toggled?.isEmpty != true { updateRows() }
    return tree.rows
  }

  /// The top level. Setting it reads the tree again, and keeps what is expanded.
  @inlinable public var roots: [Node] {
    get {
      noteRead()
      return tree.roots
    }
    set {
      tree.roots = newValue
      reload()
    }
  }

  /// The ids that are expanded, including those inside a collapsed node. Setting it reads the tree again.
  @inlinable public var expanded: Set<Node.ID> {
    get {
      noteRead()
      return tree.expanded
    }
    set {
      (tree.expanded, toggled) = (newValue, nil)
      noteChange()
    }
    // Without this, inserting one id would copy the whole set.
    _modify {
      var ids = tree.expanded
      tree.expanded = []
      defer { expanded = ids }
      yield &ids
    }
  }

  /// Says which nodes to show. The ancestors of a match show too. With nil, every node shows.
  ///
  /// Setting a filter expands those ancestors, and clearing it brings back what was expanded before. It reads collapsed
  /// branches too, up to 1,000,000 nodes, and keeps any branch that it has not read.
  ///
  /// - Complexity: O(*n*) in the nodes of the tree, as are ``reload()`` and setting ``roots`` while there is a filter.
  public var filter: ((Node) -> Bool)? {
    get {
      noteRead()
      return tree.filter?.matches
    }
    set {
      let own = unfilteredExpansion ?? tree.expanded
      tree.filter = newValue.map { TreeFilter($0, in: tree, limit: Self.searchLimit) }
      unfilteredExpansion = newValue == nil ? nil : own
      expanded = own.union(tree.filter?.ancestors ?? [])
    }
  }

  /// Expands a node, or collapses it. Only that node's descendants are read, when `rows` next is.
  ///
  /// - Complexity: O(1).
  @inlinable
  public func toggle(_ id: Node.ID) {
    if tree.expanded.remove(id) == nil { tree.expanded.insert(id) }
    toggled?.insert(id)
    noteChange()
  }

  /// Expands a row that is a collapsed branch. Pass it to a section's `onDragRest`.
  @inlinable
  public func expand(_ row: OutlineRow<Node>) {
    if row.isBranch && !expanded.contains(row.id) { toggle(row.id) }
  }

  /// Expands a node's ancestors so that it shows, and returns whether it was found.
  ///
  /// It reads the tree a level at a time, collapsed branches too, and gives up after 1,000,000 nodes.
  ///
  /// - Complexity: O(*n*) in the nodes that are no deeper than that one.
  @discardableResult
  public func reveal(_ id: Node.ID) -> Bool {
    guard let ancestors = tree.ancestors(of: id, searching: Self.searchLimit) else { return false }
    for ancestor in ancestors where !tree.expanded.contains(ancestor) { toggle(ancestor) }
    return true
  }

  /// Reads the tree again, as after children have changed.
  ///
  /// - Complexity: O(*n*) in the rows.
  @inlinable
  public func reload() {
    reloadFilter()
    toggled = nil
    updateRows()
    noteChange()
  }

  /// Expands a row for the right arrow and collapses it for the left. Pass it to a section's `onKey`.
  @inlinable
  public func handleKey(_ row: OutlineRow<Node>, _ key: Keystroke.Key) -> Bool {
    guard row.isBranch, key == (expanded.contains(row.id) ? .left : .right) else { return false }
    toggle(row.id)
    return true
  }

  /// A copy is changed and then stored, so that the app's closures may use the outline meanwhile.
  @inlinable
  func updateRows() {
    var copy = tree
    let ids = toggled
    toggled = []
    if let ids { copy.update(toggled: ids) } else { copy.reload() }
    (tree.rows, tree.open, tree.hasRepeats) = (copy.rows, copy.open, copy.hasRepeats)
  }

  /// Expands the branches that have gained their first match, and leaves the others as the user has them.
  @usableFromInline
  func reloadFilter() {
    guard let old = tree.filter else { return }
    let new = TreeFilter(old.matches, in: tree, limit: Self.searchLimit)
    tree.filter = new
    tree.expanded.formUnion(new.ancestors.subtracting(old.ancestors))
  }

  @usableFromInline
  func noteRead() { _ = revision }

  @usableFromInline
  func noteChange() { revision += 1 }
}
