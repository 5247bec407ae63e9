import Listwright
import Observation

/// Posts of two kinds that load in pages, and can be selected, dragged and acted on.
@MainActor @Observable
final class FeedScreen: Screen {
  private struct Outage: Error, CustomStringConvertible {
    let description: String = "The next page did not load."
  }

  private var posts: [Post] = (0..<12).map { Post(id: $0) }
  private var selection: Set<ItemKey> = []
  private var seenCount: Int = 0
  private var requests: Int = 0
  private var pages: Int = 1
  private var refreshes: Int = 0

  init(list: some HostedList) {
    let loader = PageLoader { [weak self] in try await self?.loadPage() ?? false }
    list.endLoader = loader
    list.onRefresh = { [weak self] in await self?.refresh() }
    list.selectionMode = .multiple
    list.onSelectionChange = { [weak self] in self?.selection = $0 }
    list.observe { [weak self] in
      ListHeader(
        Masthead(title: "Around town", detail: "News from six channels"), height: 110, collapsingTo: 44)
      if let self { section }
      ListFooter(
        ListRow(PagingNotice(loader.state, whenFinished: "That is everything.")).onSelect(loader.retry),
        height: .fixed(64))
    }
  }

  private var section: some ListComponent {
    ListSection("posts", items: posts) { $0.hasPicture ? ListRow(PicturePost(post: $0)) : ListRow($0) }
      .layout(.list(height: .estimated(90)))
      .onImpression(fraction: 0.5, seconds: 1) { [weak self] _ in self?.seenCount += 1 }
      .onMove { [weak self] move in
        if let self { move.apply(to: &posts) }
      }
      .actions { [weak self] post in
        [
          RowAction(post.isStarred ? "Unstar" : "Star") { self?.toggleStar(post) },
          RowAction("Delete", isDestructive: true) { self?.posts.removeAll { $0.id == post.id } },
        ]
      }
  }

  var controls: [ScreenControl] {
    [
      .button("Delete selected") {
        self.posts = self.posts.filter { !self.selection.contains(ItemKey($0.id, in: "posts")) }
      }
    ]
  }

  var status: String { "\(seenCount) seen, \(posts.count) loaded, \(selection.count) selected" }

  /// The second request fails, to show the retry.
  private func loadPage() async throws -> Bool {
    requests += 1
    try await Task.sleep(for: .milliseconds(500))
    if requests == 2 { throw Outage() }
    posts += (pages * 12..<pages * 12 + 12).map { Post(id: $0) }
    pages += 1
    return pages < 5
  }

  private func refresh() async {
    try? await Task.sleep(for: .milliseconds(800))
    refreshes += 1
    posts.insert(Post(id: -refreshes), at: 0)
  }

  private func toggleStar(_ post: Post) {
    if let index = posts.firstIndex(where: { $0.id == post.id }) { posts[index].isStarred.toggle() }
  }
}
