/// What the command line asks for.
@MainActor
struct Options {
  private(set) var page: Page?
  /// Whether to use dark colours. With nil, the gallery follows the desktop's setting.
  private(set) var isDark: Bool?
  private(set) var screenshotFolder: String?
  private(set) var wantsHelp: Bool = false

  init(_ arguments: ArraySlice<String>, pages: [Page]) throws {
    var rest: ArraySlice<String> = arguments
    while let argument = rest.popFirst() {
      switch argument {
      case "--help", "-h": wantsHelp = true
      case "--dark": isDark = true
      case "--light": isDark = false
      case "--screenshots":
        guard let folder = rest.popFirst(), !folder.isEmpty else {
          throw GalleryError("--screenshots needs a folder.")
        }
        screenshotFolder = folder
      default:
        guard page == nil, let named = pages.first(where: { $0.name == argument }) else {
          throw GalleryError("'\(argument)' is not expected.\n\(Self.usage(pages: pages))")
        }
        page = named
      }
    }
  }

  static func usage(pages: [Page]) -> String {
    """
    Usage: Gallery [SCREEN] [--light | --dark] [--screenshots FOLDER]
    The screens are \(pages.map(\.name).joined(separator: ", ")).
    """
  }
}
