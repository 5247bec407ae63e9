// swift-tools-version: 6.1
import PackageDescription

// The tests of the iOS modules. On a simulator they run against UIKit and SwiftUI, and on Linux against stand-ins.
// Those are kept out of the library's own package, or `canImport(UIKit)` would turn true in users' Linux code.
// `Linked` has links to the real sources, so that they are built after the stand-in.

#if os(Linux)
let standIn: [Target] = [
  .target(name: "UIKit", dependencies: ["ListwrightLayout"], path: "StandIn/UIKit"),
  .target(name: "SwiftUI", dependencies: ["UIKit"], path: "StandIn/SwiftUI"),
  .target(name: "_Testing_UIKit", path: "StandIn/_Testing_UIKit"),
]
#else
let standIn: [Target] = []
#endif

func linked(_ name: String, _ dependencies: [String] = []) -> Target {
  .target(name: name, dependencies: dependencies.map { .target(name: $0) }, path: "Linked/\(name)")
}

let package: Package = Package(
  name: "UIKitChecks",
  platforms: [.iOS(.v17)],
  targets: standIn + [
    linked("ListwrightDiff"),
    linked("ListwrightLayout"),
    linked("Listwright", ["ListwrightDiff", "ListwrightLayout"]),
    linked("ListwrightForms", ["Listwright"]),
    linked("ListwrightUIKit", ["ListwrightForms"] + standIn.map(\.name)),
    linked("ListwrightSwiftUI", ["ListwrightUIKit"]),
    .target(
      name: "Gallery", dependencies: ["ListwrightSwiftUI"], path: "Linked/Gallery",
      exclude: ["Shell/GalleryApp.swift", "Shell/PageView.swift"]),
    linked("SeededRandom"),
    linked("Waiting"),
    linked("HostContract", ["Listwright"]),
    .testTarget(
      name: "ListwrightUIKitTests",
      dependencies: ["ListwrightSwiftUI", "SeededRandom", "Waiting", "HostContract", "Gallery"], path: "Tests"
    ),
  ]
)
