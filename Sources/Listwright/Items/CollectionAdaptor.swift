/// A collection from the standard library that reads its elements from another one, as a slice or a lazy map does.
private protocol CollectionAdaptor {
  static var baseType: Any.Type { get }
}

extension Slice: CollectionAdaptor {
  fileprivate static var baseType: Any.Type { Base.self }
}

extension LazySequence: CollectionAdaptor {
  fileprivate static var baseType: Any.Type { Base.self }
}

extension LazyMapSequence: CollectionAdaptor {
  fileprivate static var baseType: Any.Type { Base.self }
}

extension ReversedCollection: CollectionAdaptor {
  fileprivate static var baseType: Any.Type { Base.self }
}

extension DefaultIndices: CollectionAdaptor {
  fileprivate static var baseType: Any.Type { Elements.self }
}

/// Whether a collection is an object, or a view of one, so that it could change while a list holds it.
@usableFromInline
func canChangeInPlace(_ type: Any.Type) -> Bool {
  type is AnyClass || (type as? any CollectionAdaptor.Type).map { canChangeInPlace($0.baseType) } == true
}
