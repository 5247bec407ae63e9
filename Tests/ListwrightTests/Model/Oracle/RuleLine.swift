/// One statement of the rule that says where a list holds still. A failure names it, and the test counts it.
enum RuleLine: String, CaseIterable {
  case gravityEdge = "a list that rests at its gravity edge stays there"
  case dragLeavesEdge = "a drag keeps the list from following its gravity edge"
  case pressLeavesEdge = "a held press keeps the list from following its gravity edge"
  case loaderLeavesEdge = "an unfinished loader keeps the list from following its gravity edge"

  case pressedRow = "the row that was pressed is the anchor"
  case pressedHeader = "the header that was pressed is the anchor"
  case collapsedHeader = "a pinned header is the anchor when its rows in view all go"
  case pinnedHeaderYields = "a pinned header is not the anchor while its rows stay"
  case focusedRow = "the row that a key focused is the anchor"
  case editedRow = "the row that is edited is the anchor"
  case requestedRow = "the row that a request reached is the anchor"
  case keptAlignment = "a requested row keeps its alignment"
  case attentionLost = "the row being read takes over from an attended one that goes or moves"

  case mostlyShown = "the first item that shows three quarters of itself is the anchor"
  case fillsHalf = "an item that fills over half of the clear area is the anchor"
  case firstShown = "the first item that shows is the anchor if none shows enough"
  case keptAnchor = "the item being read stays the anchor while it shows"
  case editedRowStaysClear = "an edited row that grows or is covered is brought into the clear area"

  case scroll = "a scroll moves what stays in view by its distance"
  case stillness = "nothing moves without a cause"
  case update = "an update leaves the anchor where it is drawn"
  case cellSize = "a cell's new size leaves the anchor where it is drawn"
  case forgottenClamp = "an update forgets a position that an end cut off"
  case resize = "a resize or an inset keeps the anchor's distance"
  case layoutSwitch = "a layout switch keeps the anchor's distance"
  case thereAndBack = "undoing a resize, an inset or a layout switch is exact"
  case backFromClamp = "a resize remembers a position that an end cut off"
  case hiddenFraction = "an anchor that changes length keeps the same fraction above the edge"
  case endDistance = "with gravity at the end, a resize keeps the last item's distance from that edge"
  case takeover = "the next row that kept its order takes over from an anchor that goes"
  case movedTogether = "rows that move together are followed"
  case replacement = "what stands in place of the rows in view takes over when all go"
  case resort = "a re-sort keeps the index and the distance"
  case loadedPage = "a page among the rows in view leaves the larger side still"
  case pageShownElsewhere =
    "half a screenful after the first row counts as the page that the start loader awaits"
  case tooFewForPage = "less than half a screenful after the first row is an ordinary update"

  case request = "a request lands in the clear area"
  case key = "a key brings the focus into the clear area"
  case latestRequest = "a request cancels the one before"
  case requestFollows = "a request under way follows its item"
  case pageDuringScroll = "a loaded page does not extend a scroll"
  case restore = "a restore lands exactly"
  case restoreStands = "a restore that an end cut off stands until it lands"
  case restoreCancelled = "a scroll, a key or a request cancels a waiting restore"
  case restoreLoads = "a restore keeps a loader going until its item arrives"
  case restoreGivesUp = "a restore stops loading once the list has passed its index"
  case restoreStandIn = "a neighbour or the index stands in for a saved item that has gone"
  case restoreAwaitsSection = "while a restore waits for its section, an update is an ordinary one"
  case restoreShowsHalf =
    "a restored item that is now too short to reach the clear area shows its second half"
  case tapTarget = "a tap goes to the item that was pressed, though the list has moved"

  case carouselAnchor = "a carousel keeps its anchor along its own axis"
  case carouselFirstPage = "a paging carousel keeps its first page"
  case carouselStart = "a free carousel that rests at its start stays there"
  case carouselRequestFollows = "a request under way follows its item in a carousel"
  case carouselStop = "a resize takes a paging carousel to the nearest stop"
  case carouselReturns = "a section that becomes a carousel again returns to the card that it was left at"
  case carouselOpens = "a carousel with no card to return to opens at its start"
  case editedCardStaysInView =
    "a carousel brings back an edited card that a resize or a layout switch pushes out"

  static let ofCarousels: Set<RuleLine> = [
    .carouselAnchor, .carouselFirstPage, .carouselStart, .carouselRequestFollows, .carouselStop,
    .carouselReturns,
    .carouselOpens, .editedCardStaysInView,
  ]
}
