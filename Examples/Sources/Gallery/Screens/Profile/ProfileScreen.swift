import Listwright
import Observation

/// Three tabs under one collapsing header, each of which keeps its position.
///
/// The posts load behind a skeleton, and their second page fails once. A plot is dragged by its header, which has a menu.
@MainActor @Observable
final class ProfileScreen: Screen {
  private struct Plot: Identifiable {
    let id: Int
    var crops: [QuietNote] = []
  }

  private struct Outage: Error, CustomStringConvertible {
    let description: String = "The posts did not load."
  }

  private static let crops: [String] = ["Beans", "Leeks", "Squash", "Carrots", "Currants", "Kale"]
  private static let postCount: Int = 48

  private var tab: ProfileTab = .posts
  private var posts: [Post] = []
  private var plots: [Plot] = (1...8).map { number in
    Plot(id: number, crops: ProfileScreen.crops.prefix(number % 4).map { QuietNote(text: $0) })
  }
  private var isLoading: Bool = false
  private var hasFailed: Bool = false

  init(list: some HostedList) {
    list.observe { [weak self] in
      if let self {
        ListHeader(header, height: 150, collapsingTo: 48).tab(tab)
        switch tab {
        case .posts: postsSection
        case .plots: for plot in plots { section(for: plot) }
        case .likes:
          ListSection("likes", items: [Post]()).whenEmpty { QuietNote(text: "Nothing has been liked yet") }
        }
      }
    }
  }

  var status: String { "\(tab.rawValue), with \(posts.count) of \(Self.postCount) posts loaded" }

  private var header: ListRow {
    ListRow(ProfileHeader(tab: tab)).configure((any ProfileTabBar).self) { [weak self] bar in
      bar.onChoose = { self?.tab = $0 }
    }
  }

  private var postsSection: some ListComponent {
    ListSection("posts", items: posts)
      .layout(.list(height: .estimated(90)))
      .skeleton(count: isLoading ? (posts.isEmpty ? 8 : 2) : 0) { ListRow(PostSkeleton()).height(.fixed(84)) }
      .loadsMore { [weak self] in
        try await self?.loadPosts() ?? false
      } status: { loader in
        guard case .failed(let error) = loader.state else { return nil }
        return ListRow(PagingNotice.failed("\(error)")).height(.fixed(64))
      }
  }

  private func section(for plot: Plot) -> some ListComponent {
    ListSection(plot.id, items: plot.crops)
      .header(Heading(title: "Plot \(plot.id)", detail: "Drag to move"))
      .headerMenu { [weak self] in
        RowAction("Clear", isEnabled: !plot.crops.isEmpty) { self?.change(plot) { $0.removeAll() } }
        RowAction("Give up", isDestructive: true) { self?.plots.removeAll { $0.id == plot.id } }
      }
      .onMoveSection { [weak self] move in
        if let self { move.apply(to: &plots) }
      }
      .whenEmpty { QuietNote(text: "Fallow") }
      .trailingRows {
        if plot.crops.count < Self.crops.count {
          ListRow(QuietNote(text: "Plant plot \(plot.id)", isAction: true)).onSelect { [weak self] in
            self?.change(plot) { $0.append(QuietNote(text: Self.crops[$0.count])) }
          }
        }
      }
  }

  private func change(_ plot: Plot, _ body: (inout [QuietNote]) -> Void) {
    if let index = plots.firstIndex(where: { $0.id == plot.id }) { body(&plots[index].crops) }
  }

  private func loadPosts() async throws -> Bool {
    guard posts.count < Self.postCount else { return false }
    isLoading = true
    defer { isLoading = false }
    try await Task.sleep(for: .milliseconds(900))
    if !posts.isEmpty && !hasFailed {
      hasFailed = true
      throw Outage()
    }
    posts += (posts.count..<posts.count + 16).map { Post(id: $0) }
    return posts.count < Self.postCount
  }
}
