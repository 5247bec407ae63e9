extension SectionMaker {
  mutating func makeCustom(_ spec: CustomSpec) -> any SectionGeometry {
    var container = input.container
    let metrics = ResolvedFlowMetrics(spec.metrics, in: input)
    container.resolvedMetrics = [metrics]
    var decorations = SectionDecorations(
      insets: AxisInsets(start: 0, end: 0, near: 0, far: 0), appliesInsets: false, check: check)
    addHeaderAndFooter(to: &decorations, flow: metrics)
    addItemBackground(to: &decorations, near: 0, far: 0)
    switch spec.source {
    case .allAtOnce(let layout):
      let question = CustomArrangement.Question(spec: spec, count: check.itemCount, container: container)
      let known = (previous as? ArrangedSection<CustomArrangement>)?.items
      let items = known.flatMap { $0.question == question ? $0 : nil } ?? ask(layout, question)
      for problem in items.problems { check.report(item: problem.item, problem.cause, fix: problem.fix) }
      return makeSection(items, in: decorations)
    case .onDemand(let layout):
      let length = layout.length(forItems: check.itemCount, in: container)
      guard (0...LayoutLimit.customLength).contains(length) else {
        check.report("The layout's length is \(length), so a list is used.", fix: Self.lengthFix)
        return makeFallback()
      }
      return makeSection(
        OnDemandArrangement(
          layout: layout, container: container, check: check, length: check.pixels.nearest(length)),
        in: decorations)
    }
  }

  private static var lengthFix: String { "Give a finite length that is not negative." }

  /// Asks for every frame. The items that have no usable one become rows after the others.
  private func ask(_ layout: any CustomLayout, _ question: CustomArrangement.Question) -> CustomArrangement {
    let given = layout.frames(forItems: question.count, in: question.container)
    var problems: [LayoutProblem] = []
    if given.count != question.count {
      let fallback = given.count < question.count ? "the others are rows after them" : "the rest are left out"
      problems.append(
        LayoutProblem(
          cause: "The layout gave \(given.count) frames for \(question.count) items, so \(fallback).",
          fix: "Give one frame for each item."))
    }
    let usable = given.prefix(question.count).map(check.frame)
    var length = usable.lazy.compactMap { $0?.end }.max() ?? 0
    if let stated = layout.length(forItems: question.count, in: question.container) {
      // A frame past a shorter length would lie over the next section, where no query of this one looks.
      if (0...LayoutLimit.customLength).contains(stated), check.pixels.nearest(stated) >= length {
        length = check.pixels.nearest(stated)
      } else {
        problems.append(
          LayoutProblem(
            cause: "The layout's length is \(stated), so the \(length) that its frames take is used.",
            fix: "Give a finite length that holds every frame, or nil."))
      }
    }
    let frames = (0..<question.count).map { item in
      if item < usable.count, let frame = usable[item] { return frame }
      if item < usable.count && problems.count < LayoutLimit.problems {
        problems.append(.unusableFrame(given[item], item: item, fallback: "is a row after the others"))
      }
      let frame = check.fallbackFrame(at: length)
      length = frame.end
      return frame
    }
    return CustomArrangement(
      question: question, index: FrameIndex(frames), length: length, problems: problems)
  }
}
