import Foundation
import Observation

/// A model, and rows that edit it through key paths.
///
/// ```swift
/// let form = ListForm(Signup())
/// form.onSubmit = { signup in register(signup) }
/// form.show(in: list) { form in
///   FormSection("account") {
///     form.text("Email", \.email, kind: .email).required()
///     form.button("Sign up") { form.submit() }
///   }
/// }
/// ```
///
/// `Model` is a struct or a class. If it is an `@Observable` class, the form also follows changes that the app
/// makes to it directly. The form is itself observable.
///
/// Put each row in a ``FormSection`` or a ``StaticTable``. One that is made anywhere else is still checked, but Tab and
/// Return cannot reach it, so it gets a diagnostic. Titles and values are never read as markup.
///
/// ## The keyboard
///
/// The keys reach rows that are off screen, and pass over disabled ones. A focused field is never recycled, and keeps
/// its caret through updates.
///
/// | Key | What it does |
/// |---|---|
/// | Return | Goes to the next field that takes typing. In the last one, it submits a form that has an `onSubmit`. |
/// | Return in a text area | Starts a new line. |
/// | Return in a search | Picks the best match, and then goes on to the next field. |
/// | Tab, Shift-Tab | Go to the next or the previous enabled control. On UIKit they visit only the fields that take typing. Tab leaves the form at its end. |
/// | Escape | Cancels the form. |
///
/// On UIKit, a text area and a keypad without Return get a bar with Next or Done. GTK has these keys as well:
///
/// | In | Key | What it does |
/// |---|---|---|
/// | A text area | Ctrl-Return | Does what Return does in other fields. |
/// | A search | Up, Down | Highlight the match that Return picks. |
/// | A search | Escape | Closes the matches, if any show. |
/// | A segmented choice | Left, Right | Choose the neighbouring segment. |
/// | A stepper | The arrows, `+`, `-` | Change the value by a step. |
/// | A date's button | Up, Down | Change the date by a day. |
/// | A date's button | Space | Opens the calendar. |
/// | The calendar | The arrows | Move by a day or a week. |
/// | The calendar | Page Up, Page Down | Move by a month, or with Shift by a year. |
/// | The calendar | Return, Space | Choose the day. |
@MainActor @Observable
public final class ListForm<Model> {
  /// The values. Each edit is written here at once, and setting it updates the rows.
  ///
  /// A `verify` rule reads the values that it is asked about, even if the user has gone on typing.
  public var model: Model {
    get {
      driver.describer.noteModelRead()
      return (driver.callingRule?.readModel() as? ModelSnapshot<Model>)?.model ?? observedModel
    }
    set { store(newValue) }
    // Without this, a rule that sets one property would put back the older values of all the others.
    _modify {
      driver.describer.noteModelRead()
      var changed: Model = observedModel
      defer { store(changed) }
      yield &changed
    }
  }
  /// Called once with the submitted model when it has passed every check. Return in the last field submits if this is
  /// set. A closure that needs the form is given it by ``onSubmit(_:)``.
  @ObservationIgnored public var onSubmit: ((Model) -> Void)?
  /// Called with the model each time that the user's edit has been written to it, and not for the app's own changes.
  @ObservationIgnored public var onChange: ((Model) -> Void)?

  let driver: FormDriver
  /// The model that the form began with, or was last reset to.
  private(set) var original: Model
  /// Holds ``model``. The description's rows read it unobserved, since the description depends on it already.
  @ObservationIgnored private(set) var snapshot: ModelSnapshot<Model>
  /// In a generic class, `@Observable` would make this key path again at each of the description's reads.
  private let modelPath: KeyPath<ListForm, Model> = \.model

  /// Creates a form, which reads and writes numbers, money and dates as `locale` does.
  public init(_ model: Model, locale: Locale = .current) {
    let first = ModelSnapshot(model)
    snapshot = first
    original = model
    driver = FormDriver(
      model: first,
      conventions: FormConventions(
        locale: locale, calendar: locale.calendar, timeZone: locale.timeZone ?? .current,
        messages: FormMessages()
      ))
    driver.describer.observesObjects = model is any Observable
    driver.submitOnReturn = { [weak self] in self?.onSubmit != nil && self?.submit() == false }
    driver.onChange = { [weak self] in
      if let self { onChange?(snapshot.model) }
    }
    driver.reportsChanges = { [weak self] in self?.onChange != nil }
    driver.onSubmit = { [weak self] sent in
      if let sent = sent as? ModelSnapshot<Model> { self?.onSubmit?(sent.model) }
    }
  }

  /// The model as it is now, for the form's own use.
  var observedModel: Model {
    access(keyPath: modelPath)
    return snapshot.model
  }

  /// Whether the rows take input. Turn it off while a submission is under way.
  public var isEnabled: Bool {
    get { driver.isEnabled }
    set { driver.isEnabled = newValue }
  }

  /// Called when the user presses Escape in the form, which also gives up a submission that waits for answers. While
  /// it is nil, Escape is left to the platform.
  public var onCancel: (() -> Void)? {
    get { driver.onCancel }
    set { driver.onCancel = newValue }
  }

  /// The messages and labels that the form supplies itself.
  public var messages: FormMessages {
    get { driver.conventions.messages }
    set {
      driver.conventions = driver.conventions.replacing(messages: newValue)
      driver.hasOwnMessages = true
    }
  }

  /// The calendar of the date rows, by default the locale's. It is given the form's locale and ``timeZone``.
  public var calendar: Calendar {
    get { driver.conventions.calendar }
    set { driver.conventions = driver.conventions.replacing(calendar: newValue) }
  }

  /// The time zone of the date rows. By default it is the locale's if that names one, and otherwise the system's.
  public var timeZone: TimeZone {
    get { driver.conventions.calendar.timeZone }
    set { driver.conventions = driver.conventions.replacing(timeZone: newValue) }
  }

  /// Shows the form in `list`, and again whenever the model, or an observable value that it read, changes.
  ///
  /// `content` is also run between frames, to check the form and to move the focus, so it must only describe. The
  /// list keeps the form, and the form keeps `content`, so capture their owner weakly. A form has one list at a time.
  public func show(in list: some ListPresenting, @ListBuilder _ content: @escaping (ListForm) -> ListContent)
  {
    list.presentation.onStringsChange = { [weak driver, weak list] strings in
      guard let driver, !driver.hasOwnMessages, driver.list === list else { return }
      driver.conventions = driver.conventions.replacing(messages: strings.forms)
    }
    let contentToShow: () -> ListContent? = driver.start(in: list) { [weak self] in
      guard let self else { return nil }
      access(keyPath: modelPath)
      return content(self)
    }
    list.presentation.ownStrings.map(list.presentation.onStringsChange)
    list.observe { withExtendedLifetime(self, contentToShow) ?? ListBuilder.buildBlock() }
  }

  /// Sets ``onSubmit`` to a closure that is given the form as well as the submitted model. The form keeps its
  /// closures, so one that captured the form would keep it for ever.
  ///
  /// ```swift
  /// form.onSubmit { form, edited in form.reset(to: edited) }
  /// ```
  public func onSubmit(_ action: @escaping (ListForm, Model) -> Void) {
    onSubmit = { [weak self] model in
      if let self { action(self, model) }
    }
  }

  /// Sets ``onCancel`` to a closure that is given the form.
  public func onCancel(_ action: @escaping (ListForm) -> Void) {
    onCancel = { [weak self] in
      if let self { action(self) }
    }
  }

  /// Shows every error and focuses the first, or with none calls ``onSubmit``. A disabled form does neither.
  ///
  /// If a `verify` rule has no answer for its field's value, the form asks at once and returns false. It then calls
  /// ``onSubmit`` with the values that it has now, once they have all passed. ``submissionState`` follows that wait.
  ///
  /// Submitting the same values again within a second does nothing, so a double click sends once.
  ///
  /// Each such press starts that second again. After an edit or a reset the form can be sent at once, and so it can
  /// after it has been disabled and enabled again.
  ///
  /// - Returns: Whether the form was sent by this call.
  @discardableResult
  public func submit() -> Bool { driver.submit() }

  /// Scrolls to the first field that has an error, on screen or not, shows the error and focuses the field.
  public func focusFirstError() {
    guard let first = driver.freshFields.firstWithError else { return }
    driver.edits.recordEdit(first.stateKey, isFinished: true)
    driver.focus(first)
  }

  /// Drops every answer to a `verify` rule and asks again, as after a network failure, or when something outside
  /// the form that the answers depend on has changed.
  public func verifyAgain() { driver.verifyAgain(nil) }

  /// Starts afresh with `model`. No error shows, and the form is not dirty. Half-typed numbers, the fields' undo
  /// history, the server's answers and a submission that waits for them are dropped.
  public func reset(to model: Model) {
    self.model = model
    original = model
    driver.reset()
  }

  private func store(_ model: Model) {
    let new = ModelSnapshot(model)
    driver.callingRule?.noteWrite(of: new, replacing: snapshot)
    withMutation(keyPath: modelPath) { (snapshot, driver.model) = (new, new) }
  }
}

// The form's own description may read each of these.
extension ListForm {
  /// The first broken rule of each field, in order, whether or not it shows yet. Fields that are left out by an
  /// `if`, or have `disabled()`, are not checked. A form that was never shown has no fields.
  ///
  /// - Complexity: O(*n*) in the number of rows.
  public var errors: [FormError] {
    driver.answer(readsErrors: true, assumed: \.errors, actual: { $0.errors })
  }

  /// Whether there are no ``errors``, and no field waits for a server's answer.
  ///
  /// - Complexity: O(*n*) in the number of rows.
  public var isValid: Bool {
    driver.answer(
      assumed: { $0.errors.isEmpty && !$0.isVerifying },
      actual: { $0.firstWithError == nil && !$0.isVerifying })
  }

  /// Whether some field, or a submission, waits for the answer to a `verify` rule.
  ///
  /// - Complexity: O(*n*) in the number of rows.
  public var isVerifying: Bool {
    driver.answer(assumed: \.isVerifying, actual: { $0.isVerifying }) || submissionState == .waiting
  }

  /// Whether a submission waits for a server, or was given up because the form changed under it. The latter lasts
  /// until the form is submitted again, cancelled or reset.
  ///
  /// | Case | `submissionState` becomes |
  /// |---|---|
  /// | The form is cancelled or reset. | `.idle` |
  /// | The server refuses a value or cannot be reached. That field gets the focus. | `.idle`, or `.outdated` if the form has changed |
  /// | When the last answer comes, a field has an error or the form is disabled. | The same |
  /// | A row's value changes in a class, which the form cannot copy. | `.outdated` |
  public var submissionState: SubmissionState { driver.submissionState }

  /// Whether the model differs from the one that the form began with or was last reset to, or a field holds text
  /// that cannot be read. Taking a change back makes the form clean again.
  ///
  /// A struct is compared by its `==`, or part by part if it has none. In a class, only the values that the rows
  /// edit are compared, with those that the rows first showed.
  ///
  /// - Complexity: O(*n*) in the number of rows and the size of the model.
  public var isDirty: Bool {
    (!(Model.self is AnyClass) && !ValueComparison.areSame(original, observedModel))
      || driver.answer(assumed: \.hasChangedFields, actual: { driver.originals.differ(in: $0) })
  }
}
