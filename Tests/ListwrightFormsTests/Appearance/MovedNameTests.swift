import ListwrightForms
import Testing

import enum ListwrightForms.ListColor

/// `ListColor` and `ListImage` were released in `ListwrightForms`.
struct MovedNameTests {
  @Test func theOldQualifiedNamesAreTheSameTypes() {
    #expect(ListwrightForms.ListColor.rgb(7) == Listwright.ListColor.rgb(7))
    #expect(ListwrightForms.ListImage.file("a") == Listwright.ListImage.file("a"))
  }
}
