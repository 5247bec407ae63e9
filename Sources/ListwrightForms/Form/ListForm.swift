import Foundation
import Observation

/// A model, and rows that edit it through key paths.
///
/// `Model` is a struct or a class. If it is an `@Observable` class, the form also follows changes that the app
/// makes to it directly. The form is itself observable.
@MainActor @Observable
public final class ListForm<Model> {
  /// The values. Each edit is written here at once, and setting it updates the rows.
  public var model: Model
  /// Whether the rows take input. Turn it off while a submission is under way.
  public var isEnabled: Bool = true
  /// Called with the model when ``submit()`` finds no error. Return in the last field submits if this is set.
  @ObservationIgnored public var onSubmit: ((Model) -> Void)?

  let driver: FormDriver = FormDriver()
  let numbers: NumberStyle

  /// Creates a form, which reads and writes numbers as `locale` does.
  public init(_ model: Model, locale: Locale = .current) {
    self.model = model
    numbers = NumberStyle(locale)
    driver.submitOnReturn = { [weak self] in self?.onSubmit != nil && self?.submit() == false }
  }

  /// Shows the form in `list`, and again whenever the model, or an observable value that it read, changes.
  ///
  /// `content` is run to answer ``errors`` and to move the focus too, so it must only describe. The list keeps
  /// the form, and the form keeps `content`, so capture their owner weakly. A form has one list at a time.
  public func show(in list: some ListPresenting, @ListBuilder _ content: @escaping (ListForm) -> ListContent)
  {
    driver.list = list
    driver.makeContent = { [weak self] in self.map(content) ?? ListBuilder.buildBlock() }
    list.observe { self.driver.content() ?? ListBuilder.buildBlock() }
  }

  /// The first broken rule of each field, in order, whether or not it shows yet. Fields that are left out by an
  /// `if`, or have `disabled()`, are not checked. A form that was never shown has no fields.
  ///
  /// - Complexity: O(*n*) in the number of rows.
  public var errors: [FormError] {
    driver.fields.compactMap { field in
      field.errorMessage.map { FormError(id: field.id, title: field.title, message: $0) }
    }
  }

  /// Whether there are no ``errors``. The form's own description may read it.
  ///
  /// - Complexity: O(*n*) in the number of rows.
  public var isValid: Bool { errors.isEmpty }

  /// Shows every error and focuses the first, or with none calls ``onSubmit``. A disabled form does neither.
  ///
  /// - Returns: Whether the form was enabled and valid.
  @discardableResult
  public func submit() -> Bool {
    guard isEnabled else { return false }
    let fields: [RowLink] = driver.fields
    for field in fields { driver.edits.recordEdit(field.id, isFinished: true) }
    if let first = fields.first(where: { $0.errorMessage != nil }) {
      driver.focus(first)
      return false
    }
    onSubmit?(model)
    return true
  }

  /// Scrolls to the first field that has an error, on screen or not, shows the error and focuses the field.
  public func focusFirstError() {
    guard let first = driver.fields.first(where: { $0.errorMessage != nil }) else { return }
    driver.edits.recordEdit(first.id, isFinished: true)
    driver.focus(first)
  }

  /// Starts afresh with `model`: no error shows, and half-typed numbers are dropped.
  public func reset(to model: Model) {
    self.model = model
    driver.edits.reset()
  }
}
