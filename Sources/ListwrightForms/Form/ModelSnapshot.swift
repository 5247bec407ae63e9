/// A form's model as a constant. Reading one property through a key path would copy the whole of a variable, and a
/// form does that for each of its rows.
final class ModelSnapshot<Model> {
  let model: Model

  init(_ model: Model) { self.model = model }
}
