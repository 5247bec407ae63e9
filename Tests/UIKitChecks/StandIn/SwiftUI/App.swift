// What an app needs to declare its start. Nothing here starts one.

@MainActor @preconcurrency
public protocol Scene {}

public struct WindowGroup<Content: View>: Scene {
  let content: Content

  public init(@ViewBuilder content: () -> Content) { self.content = content() }
}

@MainActor @preconcurrency
public protocol App {
  associatedtype Body: Scene

  var body: Body { get }

  init()
}

extension App {
  public static func main() { fatalError("The stand-in cannot run an app.") }
}
