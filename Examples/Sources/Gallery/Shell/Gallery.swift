import Foundation
import ListwrightGTK

/// Opens the gallery, or writes a picture of each screen.
@main @MainActor
enum Gallery {
  static func main() {
    do {
      let options = try Options(CommandLine.arguments.dropFirst(), pages: Page.all)
      guard !options.wantsHelp else { return print(Options.usage(pages: Page.all)) }
      guard MainLoop.connect() else { throw GalleryError("There is no display. Try `make run`.") }
      let window = GalleryWindow(pages: Page.all, isDark: options.isDark)
      if let folder = options.screenshotFolder {
        try ScreenshotWriter(window: window).photograph(options.page.map { [$0] } ?? Page.all, into: folder)
      } else {
        window.run(showing: options.page)
      }
    } catch {
      FileHandle.standardError.write(Data("Gallery: \(error)\n".utf8))
      exit(2)
    }
  }
}
