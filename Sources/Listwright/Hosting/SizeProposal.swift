/// What a view is measured against.
package struct SizeProposal: Equatable, Sendable {
  /// The exact size on an axis that is not measured, and an estimate on one that is.
  package var size: ListSize
  package var measuresWidth: Bool
  package var measuresHeight: Bool
  /// The most that a measured width or height may be. Either may be infinite.
  package var limit: ListSize

  package init(size: ListSize, measuresWidth: Bool, measuresHeight: Bool, limit: ListSize) {
    (self.size, self.measuresWidth, self.measuresHeight, self.limit) = (
      size, measuresWidth, measuresHeight, limit
    )
  }
}
