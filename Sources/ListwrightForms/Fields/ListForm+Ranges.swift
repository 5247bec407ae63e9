extension ListForm {
  /// A slider, which moves in multiples of `step` from the lower end, or freely.
  ///
  /// A value outside `range` stays in the model, shows in the label and is an error. A range
  /// that is empty or not finite becomes 0 to 1, and a step that is not positive is ignored, with a diagnostic.
  public func slider(
    _ title: String, _ path: WritableKeyPath<Model, Double>, in range: ClosedRange<Double> = 0...1,
    step: Double? = nil, label: ((Double) -> String)? = nil
  ) -> FormField<Double, SliderRow> {
    let track = SliderTrack(range: range, step: step)
    var field: FormField<Double, SliderRow> = field(title, path) { [driver] link in
      let shown: Double = track.clamp(link.value)
      let numbers: () -> NumberStyle = { driver.settings.conventions.numbers }
      // The app's closure is given only values within the range, which it may use as an index.
      let text: String =
        shown == link.value
        ? label?(shown) ?? numbers().format(track.roundForDisplay(shown)) : numbers().format(link.value)
      return SliderRow(
        control: link.control(showing: { shown }, write: { $1.store(track.snap($0)) }), range: track.range,
        increment: track.increment,
        label: text)
    }
    field.keep(within: track.range)
    field.traits.setupDiagnostic = track.setupDiagnostic
    return field
  }

  /// A whole number that buttons move by `step`, within `range`.
  ///
  /// A value outside `range` stays in the model and is an error. A step that is not positive becomes 1, with a
  /// diagnostic.
  public func stepper(
    _ title: String, _ path: WritableKeyPath<Model, Int>, in range: ClosedRange<Int>, step: Int = 1,
    label: ((Int) -> String)? = nil
  ) -> FormField<Int, StepperRow> {
    func store(_ value: Int, in row: ValueLink<Int>) {
      row.store(range.clamping(value))
    }

    func advance(_ row: ValueLink<Int>, by steps: Int) {
      let distance: (partialValue: Int, overflow: Bool) = steps.multipliedReportingOverflow(by: max(step, 1))
      let sum: (partialValue: Int, overflow: Bool) = row.storedValue.addingReportingOverflow(
        distance.partialValue)
      store(distance.overflow || sum.overflow ? (steps < 0 ? .min : .max) : sum.partialValue, in: row)
    }

    var field: FormField<Int, StepperRow> = field(title, path) { link in
      StepperRow(
        control: link.control(showing: { link.value }, write: { store($0, in: $1) }), range: range,
        label: label?(link.value) ?? String(link.value),
        advance: { steps in link.editValue { advance($0, by: steps) } })
    }
    field.keep(within: range)
    if step < 1 {
      field.traits.setupDiagnostic = ListDiagnostic(
        cause: "The step is \(step), so 1 is used.", fix: "Give a positive step.")
    }
    return field
  }
}

extension FormField where Value: FormNumber {
  fileprivate mutating func keep(within range: ClosedRange<Value>) {
    checks.controlError = { range.contains($0) ? nil : $1.rangeMessage(range.lowerBound, range.upperBound) }
  }
}
