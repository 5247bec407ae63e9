extension ListForm {
  /// The elements of an array, each with key paths that follow it by its id.
  ///
  /// ```swift
  /// for line in form.elements(of: \.lines) {
  ///   FormSection(line.id) {
  ///     form.elementControls("Item \(line.index + 1)", for: line)
  ///     form.text("Name", line.path(\.name)).required()
  ///   }
  /// }
  /// ```
  ///
  /// Elements that share an id are told apart by their order, with a diagnostic.
  ///
  /// - Complexity: O(*n*).
  public func elements<Element: Identifiable>(of path: WritableKeyPath<Model, [Element]>)
    -> [FormElement<Model, Element>]
  {
    let array: [Element] = model[keyPath: path]
    if path.passesThroughObject {
      driver.originals.note(array.map(\.id), for: ItemKey(path, in: NoSection()))
    }
    let notes: DescriptionNotes = driver.describer.notes
    var counts: [Element.ID: Int] = [:]
    return array.enumerated().map { index, element in
      let occurrence: Int = counts[element.id, default: 0]
      counts[element.id] = occurrence + 1
      if occurrence == 1 {
        driver.list?.report(
          ListDiagnostic(
            item: element.id, cause: "Several elements have this id, so they are told apart by their order.",
            fix: "Give each \(Element.self) an id of its own."))
      }
      let reference = ElementReference(
        id: element.id, occurrence: occurrence, likelyIndex: index, lastValue: element)
      return FormElement(reference, in: path, count: array.count, notes: notes)
    }
  }

  /// A row with buttons that move an element up and down and remove it. Its id is the element's.
  ///
  /// - Parameters:
  ///   - title: What the row calls the element.
  ///   - element: One of ``elements(of:)``.
  ///   - minimumCount: The element cannot be removed while the array has no more than this many.
  public func elementControls<Element>(
    _ title: String, for element: FormElement<Model, Element>, minimumCount: Int = 0
  ) -> FormField<Void, ElementRow> {
    func change(_ places: Int?, from row: RowLink) {
      // The array's own key path may hold an index that has shifted, so the current row supplies it.
      guard let current = row.traits.subject as? FormElement<Model, Element> else { return }
      var array: [Element] = model[keyPath: current.array]
      guard let index = current.reference.index(in: array) else { return }
      let target: Int? = places.map { index + (-index...array.count - 1 - index).clamping($0) }
      guard target != index, target != nil || array.count > minimumCount else { return }
      let moved: Element = array.remove(at: index)
      if let target { array.insert(moved, at: target) }
      store(array, at: current.array, from: row)
    }

    return FormField(title, id: element.id, source: actionSource(for: element.array)) { link in
      ElementRow(
        control: link.control, canMoveUp: element.index > 0,
        canMoveDown: element.index < element.arrayCount - 1,
        canRemove: element.arrayCount > minimumCount,
        change: { places in link.edit { change(places, from: $0) } })
    }.modified {
      ($0.traits.subject, $0.traits.hasEnabledControl) = (element, element.arrayCount > min(1, minimumCount))
    }
  }

  /// A button that appends an element to an array, and puts the focus in its first field. Its id is its title.
  public func addButton<Element>(
    _ title: String, to path: WritableKeyPath<Model, [Element]>,
    _ makeElement: @escaping @MainActor () -> Element
  ) -> FormField<Void, ButtonRow> {
    FormField(title, id: title, source: actionSource(for: path)) { link in
      let control: FormControl<Void> = link.control(
        showing: {},
        write: { [self] _, row in
          guard let current = row.traits.subject as? WritableKeyPath<Model, [Element]> else { return }
          let element: Element = makeElement()
          store(model[keyPath: current] + [element], at: current, from: row)
        })
      return ButtonRow(control: control, role: .normal)
    }.modified { $0.traits.subject = path }
  }

  private func actionSource(for path: WritableKeyPath<Model, some Any>) -> FieldSource<Void> {
    FieldSource(
      driver: driver, read: {}, write: {}, editsModel: false, passesThroughObject: path.passesThroughObject)
  }

  private func store<Element>(
    _ array: [Element], at path: WritableKeyPath<Model, [Element]>, from row: RowLink
  ) {
    driver.changeElements(from: row) { model[keyPath: path] = array }
    row.hasStored = true
  }
}
