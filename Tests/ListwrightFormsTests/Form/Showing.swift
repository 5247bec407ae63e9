import Foundation
import ListwrightForms
import ListwrightTesting

struct Draft: Equatable {
  var a = ""
  var b = ""
  var c = ""
  var nickname: String?
  var isOn = false
  var count = 0
  var age: Int?
  var weight = 0.0
  var fruit: String?
  var lines: [String] = []
}

/// A form in a list without a screen.
@MainActor
func showing<Model>(
  _ model: Model, locale: String = "en_US", height: Double = 600,
  @ListBuilder _ content: @escaping (ListForm<Model>) -> ListContent
) -> (form: ListForm<Model>, list: HeadlessList) {
  let form = ListForm(model, locale: Locale(identifier: locale))
  let list = HeadlessList(width: 375, height: height, scale: 2)
  form.show(in: list, content)
  list.settle()
  return (form, list)
}

@MainActor
func showing(
  locale: String = "en_US", height: Double = 600,
  @ListBuilder _ content: @escaping (ListForm<Draft>) -> ListContent
) -> (form: ListForm<Draft>, list: HeadlessList) {
  showing(Draft(), locale: locale, height: height, content)
}

extension HeadlessList {
  /// What the fields on screen say, once nothing moves.
  var fields: [String] {
    settle()
    return visibleItems(FieldRow.self).map(\.description)
  }

  var sectionTexts: [String] { drawnViews.compactMap { ($0.content as? SectionText)?.description } }

  func field(_ id: some Hashable, in section: String = "s") -> FieldRow? {
    content(of: id, in: section) as? FieldRow
  }
}

struct Line: Identifiable, Equatable {
  var id: Int
  var name = ""
  var quantity = 1
}

/// It is not `Equatable`, as many models are not.
struct Order {
  var lines = (1...3).map { Line(id: $0) }
  var tip: Decimal = 0
  var limit: Decimal?
}
