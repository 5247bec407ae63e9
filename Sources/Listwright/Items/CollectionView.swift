/// A collection from the standard library that reads its elements from another one, as a slice or a lazy map does.
private protocol CollectionView {
  static var baseType: Any.Type { get }
}

extension Slice: CollectionView {
  fileprivate static var baseType: Any.Type { Base.self }
}

extension LazySequence: CollectionView {
  fileprivate static var baseType: Any.Type { Base.self }
}

extension LazyMapSequence: CollectionView {
  fileprivate static var baseType: Any.Type { Base.self }
}

extension ReversedCollection: CollectionView {
  fileprivate static var baseType: Any.Type { Base.self }
}

extension DefaultIndices: CollectionView {
  fileprivate static var baseType: Any.Type { Elements.self }
}

/// Whether a collection is an object, or a view of one, so that it could change while a list holds it.
@usableFromInline
func canChangeInPlace(_ type: Any.Type) -> Bool {
  type is AnyClass || (type as? any CollectionView.Type).map { canChangeInPlace($0.baseType) } == true
}
