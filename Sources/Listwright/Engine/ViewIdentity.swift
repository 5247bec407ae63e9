/// What a view in the scene stands for.
@MainActor
package struct ViewIdentity {
  package var section: AnyHashable
  /// The kind of a supplementary view. It is nil for an item.
  package var kind: SupplementaryKind?
  /// The id of the item, or of the item that a badge belongs to. It is nil for a section's own views.
  package var item: AnyHashable?
  /// A pair that sorts views in list order. It is nil if the view has left the description.
  package var order: (Int, Int)?

  /// Whether the view has left the description, and is only fading out.
  package var isRemoved: Bool { order == nil }

  init(_ element: VisibleElement) {
    let identity = element.description.identity
    (section, kind, item) = (identity.section, identity.kind, identity.item)
    order = element.isCurrent ? (element.key.section, element.key.owner.item ?? .min) : nil
  }
}
