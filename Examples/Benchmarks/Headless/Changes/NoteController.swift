import Foundation
import ListwrightTesting

/// A section of two rows, which opens a third by itself.
final class NoteController: SectionController {
  private var isOpen: Bool = false
  private var context: SectionContext?

  func section(for note: Note, in context: SectionContext) -> some ListComponent {
    self.context = context
    return ListSection(context.id) {
      ListRow("Author")
      ListRow(note.text)
      if isOpen { ListRow("More") }
    }
  }

  func toggle() {
    isOpen.toggle()
    context?.update(animated: false)
  }
}
