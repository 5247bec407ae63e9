import ListwrightUIKit
import UIKit

struct Note: Identifiable, Equatable {
  var id: Int
  var text = ""
  var height = 50.0
}

func notes(_ ids: some Sequence<Int>) -> [Note] { ids.map { Note(id: $0, text: "\($0)") } }

/// A plain view that sizes itself with `sizeThatFits`.
class NoteView: UIView, ListCell {
  var note: Note?
  var configured = 0
  var reuses = 0
  var states: [CellState] = []
  var context: CellContext?

  func configure(with note: Note) {
    self.note = note
    configured += 1
  }

  func connect(to context: CellContext) { self.context = context }
  func update(for state: CellState) { states.append(state) }
  func prepareForReuse() { reuses += 1 }

  override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: 80, height: note?.height ?? 0) }
}

final class OtherNoteView: NoteView {}

/// A cell as an app would have it before it adopted Listwright, sized by Auto Layout.
final class LegacyCell: UICollectionViewCell {
  var note: Note?
  var reuses = 0

  override init(frame: CGRect) {
    super.init(frame: frame)
    let box = UIView()
    box.translatesAutoresizingMaskIntoConstraints = false
    contentView.addSubview(box)
    let height = box.heightAnchor.constraint(equalToConstant: 70)
    height.priority = .defaultHigh
    NSLayoutConstraint.activate([
      height, box.topAnchor.constraint(equalTo: contentView.topAnchor),
      box.bottomAnchor.constraint(equalTo: contentView.bottomAnchor),
    ])
  }

  required init?(coder: NSCoder) { nil }

  override func prepareForReuse() {
    super.prepareForReuse()
    reuses += 1
  }
}

extension LegacyCell: ListCell {
  func configure(with note: Note) { self.note = note }
}

extension UIView {
  var descendants: [UIView] { subviews.flatMap { [$0] + $0.descendants } }

  /// The views of a type at or beneath this one that are not hidden.
  func all<View: UIView>(_ type: View.Type) -> [View] {
    isHidden ? [] : (self as? View).map { [$0] } ?? subviews.flatMap { $0.all(type) }
  }

  /// Those of which some part shows, in reading order.
  func showing<View: UIView>(_ type: View.Type) -> [View] { inReadingOrder(all(type)) }

  func inReadingOrder<View: UIView>(_ views: [View]) -> [View] {
    let viewport = CGRect(origin: .zero, size: bounds.size).insetBy(dx: 0.1, dy: 0.1)
    return views.filter { place(of: $0).intersects(viewport) }
      .sorted { (place(of: $0).minY, place(of: $0).minX) < (place(of: $1).minY, place(of: $1).minX) }
  }

  /// A view's frame, from the top left of what this one shows.
  func place(of view: UIView) -> CGRect {
    view.convert(view.bounds, to: self).offsetBy(dx: -bounds.minX, dy: -bounds.minY)
  }

  var shownNotes: [Int] { showing(NoteView.self).compactMap(\.note?.id) }

  func noteView(_ id: Int) -> NoteView? { showing(NoteView.self).first { $0.note?.id == id } }
  func place(ofNote id: Int) -> CGRect? { noteView(id).map(place(of:)) }
}

func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
  CGRect(x: x, y: y, width: width, height: height)
}
