enum ProfileTab: String, CaseIterable {
  case posts = "Posts"
  case plots = "Plots"
  case likes = "Likes"
}

/// The header of the profile, with the tabs along its lower edge.
struct ProfileHeader: Equatable {
  let name: String = "The allotment society"
  let detail: String = "Forty plots behind the old station"
  let tab: ProfileTab
}

/// The cell of that header.
@MainActor
protocol ProfileTabBar: AnyObject {
  var onChoose: (ProfileTab) -> Void { get set }
}

/// A grey row that stands for a post to come.
struct PostSkeleton: Equatable {}
