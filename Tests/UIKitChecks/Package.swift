// swift-tools-version: 6.1
import PackageDescription

// The tests of the iOS modules on Linux, against stand-ins for UIKit and SwiftUI. `project.yml` has them for a simulator.
// The stand-ins are kept out of the library's own package, or `canImport(UIKit)` would turn true in users' Linux code.
// `Linked` has links to the real sources, so that they are built after the stand-ins.

func linked(_ name: String, _ dependencies: [Target.Dependency] = []) -> Target {
  .target(name: name, dependencies: dependencies, path: "Linked/\(name)")
}

func linkedApp(_ name: String, using module: Target.Dependency) -> Target {
  .executableTarget(name: name, dependencies: [module, "UIKit"], path: "Linked/\(name)")
}

let package: Package = Package(
  name: "UIKitChecks",
  targets: [
    .target(name: "UIKit", dependencies: ["ListwrightLayout"], path: "StandIn/UIKit"),
    .target(name: "SwiftUI", dependencies: ["UIKit"], path: "StandIn/SwiftUI"),
    .target(name: "_Testing_UIKit", path: "StandIn/_Testing_UIKit"),
    linked("ListwrightDiff"),
    linked("ListwrightLayout"),
    linked("Listwright", ["ListwrightDiff", "ListwrightLayout"]),
    linked("ListwrightForms", ["Listwright"]),
    linked("ListwrightTables", ["Listwright", "ListwrightForms"]),
    linked("ListwrightUIKit", ["ListwrightForms", "ListwrightTables", "UIKit", "_Testing_UIKit"]),
    linked("ListwrightSwiftUI", ["ListwrightUIKit", "UIKit", "SwiftUI"]),
    linkedApp("Gallery", using: "ListwrightSwiftUI"),
    linkedApp("UIKitStarter", using: "ListwrightUIKit"),
    linkedApp("SwiftUIStarter", using: "ListwrightSwiftUI"),
    .target(name: "Samples", dependencies: ["ListwrightSwiftUI", "UIKit", "SwiftUI"], path: "Samples"),
    linked("SeededRandom"),
    linked("Waiting"),
    linked("HostContract", ["Listwright"]),
    .testTarget(
      name: "ListwrightUIKitTests",
      dependencies: [
        "ListwrightSwiftUI", "SeededRandom", "Waiting", "HostContract", "Gallery", "UIKitStarter",
        "SwiftUIStarter", "Samples",
      ], path: "Tests"),
  ]
)
