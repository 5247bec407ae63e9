internal import ListwrightLayout

public typealias UICollectionViewCompositionalLayoutSectionProvider = (
  Int, any NSCollectionLayoutEnvironment
) -> NSCollectionLayoutSection?

@MainActor
open class UICollectionViewCompositionalLayoutConfiguration: NSObject {
  open var scrollDirection = UICollectionView.ScrollDirection.vertical
  open var interSectionSpacing: CGFloat = 0
}

/// It borrows Listwright's compositional solver, which is itself tested against frames recorded from UIKit.
/// It does not pin, mirror, scroll a section sideways, or stretch items that are uniform across siblings.
open class UICollectionViewCompositionalLayout: UICollectionViewLayout {
  private struct Section {
    let input: LayoutInput
    let geometry: any SectionGeometry
  }

  open var configuration: UICollectionViewCompositionalLayoutConfiguration { didSet { invalidateLayout() } }
  private let provider: UICollectionViewCompositionalLayoutSectionProvider
  private var solved: (size: CGSize, sections: [Section])?

  public init(
    sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider,
    configuration: UICollectionViewCompositionalLayoutConfiguration
  ) {
    (provider, self.configuration) = (sectionProvider, configuration)
  }

  private var axis: ListAxis { configuration.scrollDirection == .vertical ? .vertical : .horizontal }
  private var spacing: Double { configuration.interSectionSpacing }

  open override func invalidateLayout() {
    solved = nil
    super.invalidateLayout()
  }

  open override var collectionViewContentSize: CGSize {
    let sections = solve()
    let length = sections.reduce(-spacing) { $0 + $1.geometry.length + spacing }
    let breadth = sections.first.map { axis.turn($0.input.container.size).breadth } ?? 0
    let size = axis.turn(AxisSize(length: max(0, length), breadth: breadth))
    return CGSize(width: size.width, height: size.height)
  }

  open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    let wanted = axis.turn(ListRect(x: rect.minX, y: rect.minY, width: rect.width, height: rect.height))
    var start = 0.0
    return solve().enumerated().flatMap { index, section in
      defer { start += section.geometry.length + spacing }
      var elements: [LayoutElement] = []
      let window = LayoutWindow(
        along: wanted.start - start...wanted.end - start, across: wanted.side...wanted.farSide, limit: 5_000)
      if start < wanted.end { section.geometry.appendElements(in: window, to: &elements) }
      // A header that pins stays at the visible bounds until its section's end pushes it off.
      let covered = collectionView?.adjustedContentInset ?? .zero
      let edge = wanted.start + (axis == .vertical ? covered.top : covered.left) - start
      for position in elements.indices {
        guard case .start(let limit) = elements[position].pin else { continue }
        let frame = elements[position].frame
        elements[position].frame.start = max(frame.start, min(edge, limit - frame.length))
      }
      return elements.filter { start + $0.frame.start < wanted.end && start + $0.frame.end > wanted.start }
        .map { attributes(of: $0, in: section, index: index, start: start) }
    }
  }

  override func record(_ preferred: UICollectionViewLayoutAttributes) -> Bool {
    let section = solve()[preferred.indexPath.section]
    let size = axis.turn(ListSize(width: preferred.size.width, height: preferred.size.height))
    let kind = section.input.supplementaries.firstIndex { $0.kind.description == preferred.key.kind }
    let slot = kind.map { ElementSlot(kind: $0) } ?? .item(preferred.indexPath.item)
    return section.geometry.element(at: slot) != nil && section.geometry.record(size, at: slot)
  }

  private func solve() -> [Section] {
    guard let view = collectionView else { return [] }
    let size = view.bounds.inset(by: view.adjustedContentInset).size
    if let solved, solved.size == size { return solved.sections }
    let container = LayoutContainer(
      size: ListSize(width: size.width, height: size.height), axis: axis, scale: 2)
    let sections = view.store.loadCounts().enumerated().map { index, count in
      let section = provider(index, Environment(size: size, traits: view.traitCollection))
      Runtime.require(section != nil, "The section provider gives no section.")
      let input =
        section?.input(count: count, container: container)
        ?? LayoutInput(layout: .list, count: count, container: container)
      let geometry = input.makeGeometry(previous: nil, surviving: [])
      for problem in geometry.problems { Runtime.onViolation(problem.cause) }
      return Section(input: input, geometry: geometry)
    }
    solved = (size, sections)
    epoch += 1
    return sections
  }

  private func attributes(of element: LayoutElement, in section: Section, index: Int, start: Double)
    -> UICollectionViewLayoutAttributes
  {
    var frame = element.frame
    frame.start += start
    let (rect, slot, fitting) = (axis.turn(frame), element.slot, element.fitting)
    var earlierViews: Int {
      (0..<max(0, slot.index)).count {
        section.geometry.element(at: ElementSlot(kind: slot.kind, index: $0)) != nil
      }
    }
    let key = ElementKey(
      kind: slot.isItem ? nil : section.input.supplementaries[slot.kind].kind.description,
      path: IndexPath(item: slot.isItem ? slot.index : earlierViews, section: index),
      isDecoration: element.layer == .background)
    let attributes = UICollectionViewLayoutAttributes(
      key, frame: CGRect(x: rect.x, y: rect.y, width: rect.width, height: rect.height))
    attributes.measuresHeight = axis == .vertical ? fitting.measuresLength : fitting.measuresBreadth
    attributes.measuresWidth = axis == .vertical ? fitting.measuresBreadth : fitting.measuresLength
    return attributes
  }
}
