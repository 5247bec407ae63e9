import ListwrightForms
import Observation

/// Shows the rows that the enum `SettingsTable` lists. The screen itself knows none of them.
@MainActor @Observable
final class SettingsScreen: Screen {
  let form: ListForm<Settings> = ListForm(Settings())
  private(set) var status: String = "Some switches reveal more rows"

  init(list: some ListPresenting) {
    (list as? any HostedList)?.contentInsets = ListInsets(top: 10, bottom: 10)
    form.show(in: list) { [weak self] form in
      SettingsTable(form: form) { self?.status = "Picked “\($0)”" }
    }
  }

  var controls: [ScreenControl] {
    [.button("Reset") { [form] in form.reset(to: Settings()) }]
  }
}
