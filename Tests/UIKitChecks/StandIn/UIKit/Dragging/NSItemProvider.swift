public protocol NSItemProviderReading: NSObjectProtocol {}
public protocol NSItemProviderWriting: NSObjectProtocol {}

extension NSString: NSItemProviderReading, NSItemProviderWriting {}
extension NSURL: NSItemProviderReading, NSItemProviderWriting {}

public enum NSItemProviderRepresentationVisibility: Int, Sendable { case all, team, group, ownProcess }

/// It belongs to Foundation on Apple's systems. As there, it calls back later and on another thread.
open class NSItemProvider: NSObject {
  open var suggestedName: String?
  private(set) var text: String?
  private(set) var link: URL?
  private(set) var file: URL?

  public override init() {}

  public convenience init(object: any NSItemProviderWriting) {
    self.init()
    registerObject(object, visibility: .all)
  }

  public convenience init?(contentsOf fileURL: URL!) {
    guard fileURL.isFileURL else { return nil }
    self.init()
    file = fileURL
  }

  open var registeredTypeIdentifiers: [String] {
    [
      file.map { _ in "public.data" }, link.map { _ in "public.url" },
      text.map { _ in "public.utf8-plain-text" },
    ]
    .compactMap { $0 }
  }

  open func registerObject(
    _ object: any NSItemProviderWriting, visibility: NSItemProviderRepresentationVisibility
  ) {
    if let string = object as? NSString { text = string.description }
    if let url = object as? NSURL { link = URL(string: url.absoluteString) }
  }

  open func canLoadObject(ofClass aClass: any NSItemProviderReading.Type) -> Bool {
    aClass == NSString.self ? text != nil : link != nil
  }

  @discardableResult
  open func loadObject(
    ofClass aClass: any NSItemProviderReading.Type,
    completionHandler: @escaping @Sendable ((any NSItemProviderReading)?, (any Error)?) -> Void
  ) -> Progress {
    DispatchQueue.global().async { [text] in completionHandler(text.map(NSString.init(string:)), nil) }
    return Progress(totalUnitCount: 1)
  }

  /// The handler is given a copy, which is deleted when it returns.
  @discardableResult
  open func loadFileRepresentation(
    forTypeIdentifier typeIdentifier: String,
    completionHandler: @escaping @Sendable (URL?, (any Error)?) -> Void
  ) -> Progress {
    DispatchQueue.global().async { [file] in
      let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
      defer { try? FileManager.default.removeItem(at: folder) }
      do {
        guard let file else { throw CocoaError(.fileNoSuchFile) }
        let copy = folder.appendingPathComponent(file.lastPathComponent)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try FileManager.default.copyItem(at: file, to: copy)
        completionHandler(copy, nil)
      } catch {
        completionHandler(nil, error)
      }
    }
    return Progress(totalUnitCount: 1)
  }
}
