/// Every part of the engine, each given the others that it needs. They are listed from the lowest layer up.
@MainActor
final class EngineParts {
  let presentation: ListPresentation = ListPresentation()
  let callbacks: CallbackQueue = CallbackQueue()
  let link: HostLink = HostLink()
  let enrolled: PassParts = PassParts()
  let clock: ListClock
  let timeline: AnimationTimeline
  let stack: SectionStack
  let editMode: EditMode
  let pace: UpdatePace = UpdatePace()
  let scrolling: Scrolling
  let tabs: TabPositions
  let pool: CellPool
  let measurer: CellMeasurer
  let cells: VisibleCells
  let filler: ViewportFiller
  let spareTime: SpareTime
  let finder: Finder
  let interactions: Interactions
  let estimates: EstimateLearner
  let visibility: VisibilityEvents
  let atEnd: AtEndEvents
  let sightings: SightingEvents
  let scrollEvents: ScrollEvents
  let scrollPast: ScrollPastEvents
  let sourceDemand: PagedSourceDemand
  let loaderDemand: SectionLoaderDemand
  let sceneBuilder: SceneBuilder

  init() {
    let log = presentation.log
    clock = ListClock(link: link)
    timeline = AnimationTimeline(clock: clock, callbacks: callbacks)
    stack = SectionStack(clock: clock, presentation: presentation)
    scrolling = Scrolling(
      stack: stack, presentation: presentation, link: link, clock: clock, callbacks: callbacks)
    tabs = TabPositions(stack: stack, scrolling: scrolling)
    pool = CellPool(link: link, services: presentation.cellServices, costs: CellCosts(clock: clock), log: log)
    editMode = enrolled.enrol(EditMode(stack: stack, clock: clock))
    measurer = CellMeasurer(stack: stack, editMode: editMode, costs: pool.costs, log: log)
    cells = enrolled.enrol(
      VisibleCells(stack: stack, pool: pool, measurer: measurer, presentation: presentation, link: link))
    filler = ViewportFiller(stack: stack, cells: cells, measurer: measurer, log: log)
    spareTime = SpareTime(
      stack: stack, cells: cells, filler: filler, measurer: measurer, clock: clock, link: link)
    finder = enrolled.enrol(Finder(stack: stack, scrolling: scrolling, link: link))
    interactions = Interactions(
      pass: enrolled, hits: HitTester(stack: stack, scrolling: scrolling, cells: cells, filler: filler),
      pool: pool, finder: finder,
      editMode: editMode, presentation: presentation, callbacks: callbacks, link: link, clock: clock)
    estimates = EstimateLearner(stack: stack, scrolling: scrolling, arbiter: interactions.arbiter)
    visibility = enrolled.enrol(VisibilityEvents(stack: stack, callbacks: callbacks))
    atEnd = AtEndEvents(callbacks: callbacks)
    sightings = enrolled.enrol(SightingEvents(stack: stack, callbacks: callbacks, clock: clock, link: link))
    scrollEvents = ScrollEvents(callbacks: callbacks)
    scrollPast = enrolled.enrol(ScrollPastEvents(stack: stack, callbacks: callbacks))
    sourceDemand = enrolled.enrol(
      PagedSourceDemand(
        stack: stack, interactions: interactions, presentation: presentation, callbacks: callbacks))
    loaderDemand = SectionLoaderDemand(
      stack: stack, scrolling: scrolling, loaders: presentation.sectionLoaders)
    presentation.sectionLoaders.areRun = true
    sceneBuilder = SceneBuilder(
      measurer: measurer, nearby: spareTime.nearby, timeline: timeline, interactions: interactions,
      overlays: Overlays(pool: pool, presentation: presentation, link: link), log: log)
    spareTime.nearby.giveState = { [unowned sceneBuilder] in sceneBuilder.giveState(to: $0) }
  }
}
