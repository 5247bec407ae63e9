#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Gives a cell's container its section's look, its own separator and background, and the controls of edit mode.
@MainActor
struct RowTrimViews {
  private(set) var trim: RowTrim?
  private var deleteControl: UIImageView?
  private var mark: UIImageView?
  private var handle: UIImageView?
  private var isChecked: Bool?
  /// It lies over the container's own colour, which must stay opaque while the row is lifted.
  private var fill: UIView?

  /// Whether the container must clip, to round its corners or because a control is on its way in or out.
  var clips: Bool {
    trim?.look?.isInset == true || (deleteControl ?? mark ?? handle) != nil && trim?.progress != 1
  }

  /// Draws the trim in a row of some size, and returns the frame that is left for the cell.
  mutating func show(_ next: RowTrim?, in row: UIView, size: ListSize, isSelected: Bool) -> CGRect {
    if next != trim && (next?.look ?? trim?.look) != nil { row.drawAsRow(with: next) }
    if fill == nil && next?.background != nil {
      fill = UIView()
      fill.map { row.insertSubview($0, at: 0) }
    }
    fill?.frame = row.bounds
    fill?.backgroundColor = next?.background?.rowFill
    fill?.alpha = isSelected ? 0.4 : 1
    trim = next
    let frames = next?.frames(in: size)
    deleteControl = place(deleteControl, at: frames?.delete, in: row)
    if let deleteControl, deleteControl.image == nil {
      (deleteControl.image, deleteControl.tintColor) = (UIImage(systemName: "minus.circle.fill"), .systemRed)
    }
    mark = place(mark, at: frames?.mark, in: row)
    handle = place(handle, at: frames?.handle, in: row)
    if let handle, handle.image == nil { handle.image = UIImage(systemName: "line.3.horizontal") }
    if let mark, mark.image == nil || isChecked != isSelected {
      isChecked = isSelected
      mark.image = UIImage(systemName: isSelected ? "checkmark.circle.fill" : "circle")
      mark.tintColor = isSelected ? nil : .tertiaryLabel
    }
    return frames.map { CGRect($0.cell) } ?? CGRect(origin: .zero, size: CGSize(size))
  }

  private func place(_ old: UIImageView?, at frame: ListRect?, in row: UIView) -> UIImageView? {
    guard let frame else {
      old?.removeFromSuperview()
      return nil
    }
    let control = old ?? UIImageView(image: nil)
    if old == nil {
      (control.contentMode, control.tintColor) = (.center, .tertiaryLabel)
      row.addSubview(control)
    }
    (control.frame, control.alpha) = (CGRect(frame), CGFloat(trim?.progress ?? 1))
    return control
  }
}
#endif
