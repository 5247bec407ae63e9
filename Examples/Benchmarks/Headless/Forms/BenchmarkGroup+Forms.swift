import Foundation
import ListwrightTesting
import Observation

extension BenchmarkGroup {
  static let forms: BenchmarkGroup = BenchmarkGroup(
    name: "forms", title: "A key in a form of 300 rows, to the frame, with isValid read"
  ) { report in
    /// 2 ms, where B is 4.4 ms.
    let target: Double = 0.45
    report.time("text fields", timeKey(in: Survey(), \.texts[150], report) { textFields($0) }, target: target)
    let asking: Double = timeKey(in: Survey(), \.texts[150], report) { form in
      textFields(form)
      FormSection("end") { form.button("Send") {}.disabled(!form.isValid) }
    }
    report.time("the description reads isValid too", asking, target: target)
    let mixed: Double = timeKey(in: Survey(), \.texts[50], report) { form in
      FormSection("s") {
        for index in 0..<100 {
          form.text("Text \(index)", \.texts[index]).required()
          form.currency("Amount \(index)", \.amounts[index], code: "USD").range(min: 0)
          form.toggle("Flag \(index)", \.flags[index])
        }
      }
    }
    report.time("text, money and switches", mixed, target: target)
    let observed: Double = timeKey(in: ObservedSurvey(), \.texts[150], report) { form in
      FormSection("s") {
        for index in 0..<300 { form.text("Text \(index)", \.texts[index]).required() }
      }
    }
    report.time("text fields of an @Observable class", observed)
  }

  private static func textFields(_ form: ListForm<Survey>) -> FormSection {
    FormSection("s") {
      for index in 0..<300 { form.text("Text \(index)", \.texts[index]).required() }
    }
  }

  /// The seconds for one key in the field at `path`, once a submission has made every field show its errors.
  private static func timeKey<Model>(
    in model: Model, _ path: WritableKeyPath<Model, String>, _ report: Report,
    @ListBuilder _ content: @escaping (ListForm<Model>) -> ListContent
  ) -> Double {
    let (form, list) = (ListForm(model), HeadlessList(width: 375, height: 800))
    form.show(in: list, content)
    report.require(form.submit(), "the form to be valid")
    list.type("0", into: path, in: "s")
    var count: Int = 0
    let seconds: Double = Stopwatch().best(setUp: list.settle) {
      count += 1
      (list.content(of: path, in: "s") as? FieldRow)?.control.send(String(count))
      return (form.isValid, list.offset)
    }
    let shown: String? = (list.content(of: path, in: "s") as? FieldRow)?.control.value
    report.require(
      form.model[keyPath: path] == String(count) && shown == String(count), "every key to arrive")
    return seconds
  }
}

private struct Survey {
  var texts: [String] = Array(repeating: "text", count: 300)
  var amounts: [Decimal] = Array(repeating: 5, count: 100)
  var flags: [Bool] = Array(repeating: false, count: 100)
}

@Observable
private final class ObservedSurvey {
  var texts: [String] = Array(repeating: "text", count: 300)
}
