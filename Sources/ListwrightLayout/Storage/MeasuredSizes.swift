/// The sizes that items have measured, on the axes that are measured.
struct MeasuredSizes {
  /// Every measured item has an entry here, even if its length is zero.
  private var lengths: MeasuredLengths
  private var breadths: MeasuredLengths
  private let pixels: PixelGrid

  init(count: Int, pixels: PixelGrid) {
    lengths = MeasuredLengths(count: count)
    breadths = MeasuredLengths(count: count)
    self.pixels = pixels
  }

  var isEmpty: Bool { lengths.isEmpty }

  /// The first measured item from `item` on, or else the count.
  func next(from item: Int) -> Int { lengths.next(from: item) }

  /// An item's size. It is the recorded size on each axis that `fitting` measures, if one has been recorded,
  /// and otherwise the size that `fitting` states.
  func size(of item: Int, fitting: Fitting) -> AxisSize {
    guard fitting.isMeasured, let length = lengths[item] else { return fitting.size }
    var size: AxisSize = fitting.size
    if fitting.measuresLength { size.length = pixels.points(length) }
    if fitting.measuresBreadth, let breadth = breadths[item] {
      size.breadth = min(pixels.points(breadth), fitting.breadthLimit)
    }
    return size
  }

  /// Records or forgets a size, and returns whether the item's size changed.
  mutating func record(_ size: AxisSize?, of item: Int, fitting: Fitting) -> Bool {
    let old: AxisSize = self.size(of: item, fitting: fitting)
    let size: AxisSize? = fitting.isMeasured ? size : nil
    lengths[item] = size.map {
      pixels.pixelCount(measured: fitting.measuresLength ? $0.length : fitting.size.length)
    }
    breadths[item] = fitting.measuresBreadth ? size.map { pixels.pixelCount(measured: $0.breadth) } : nil
    return self.size(of: item, fitting: fitting) != old
  }

  mutating func copyMeasurements(from old: MeasuredSizes, surviving: [SurvivingRun]) {
    lengths.copyMeasurements(from: old.lengths, surviving: surviving, oldPixels: old.pixels, pixels: pixels)
    breadths.copyMeasurements(from: old.breadths, surviving: surviving, oldPixels: old.pixels, pixels: pixels)
  }
}
