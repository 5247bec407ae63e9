/// Joins one capability of a model to one part of a cell.
///
/// A capability is any protocol, and the source is a key path from it, such as `\Titled.title`.
@MainActor
public struct CellBinding<Cell: AnyObject> {
  let capability: Any.Type
  /// Returns a closure that shows the given model in a cell, or nil if the model lacks the capability.
  let showAction: (Any) -> ((Cell) -> Void)?
  let clear: (Cell) -> Void

  private init<Capability, Value>(
    read: @escaping (Capability) -> Value?, show: @escaping @MainActor (Cell, Value?) -> Void
  ) {
    capability = Capability.self
    showAction = { model in (model as? Capability).map { model in { show($0, read(model)) } } }
    clear = { show($0, nil) }
  }

  /// Calls `show` with the model's value, or with nil if the model lacks the capability.
  public static func bind<Capability, Value>(
    _ source: KeyPath<Capability, Value>, show: @escaping @MainActor (Cell, Value?) -> Void
  ) -> CellBinding {
    CellBinding(read: { (model: Capability) -> Value? in model[keyPath: source] }, show: show)
  }

  /// Calls `show` with the model's optional value, or with nil if the model lacks the capability.
  public static func bind<Capability, Value>(
    _ source: KeyPath<Capability, Value?>, show: @escaping @MainActor (Cell, Value?) -> Void
  ) -> CellBinding {
    CellBinding(read: { (model: Capability) -> Value? in model[keyPath: source] }, show: show)
  }

  /// Copies the model's value to `target`. A model that lacks the capability writes nil.
  public static func bind<Capability, Value>(
    _ source: KeyPath<Capability, Value>, to target: ReferenceWritableKeyPath<Cell, Value?>
  ) -> CellBinding {
    bind(source) { $0[keyPath: target] = $1 }
  }

  /// Copies the model's optional value to `target`. A model that lacks the capability writes nil.
  public static func bind<Capability, Value>(
    _ source: KeyPath<Capability, Value?>, to target: ReferenceWritableKeyPath<Cell, Value?>
  ) -> CellBinding {
    bind(source, to: target, default: nil)
  }

  /// Copies the model's value to `target`. A model that lacks the capability writes `fallback`.
  public static func bind<Capability, Value>(
    _ source: KeyPath<Capability, Value>, to target: ReferenceWritableKeyPath<Cell, Value>,
    default fallback: Value
  ) -> CellBinding {
    bind(source) { $0[keyPath: target] = $1 ?? fallback }
  }

  /// Copies the model's optional value to `target`. Nil, or a model that lacks the capability, writes
  /// `fallback`.
  public static func bind<Capability, Value>(
    _ source: KeyPath<Capability, Value?>, to target: ReferenceWritableKeyPath<Cell, Value>,
    default fallback: Value
  ) -> CellBinding {
    bind(source) { (cell: Cell, value: Value?) in cell[keyPath: target] = value ?? fallback }
  }
}
