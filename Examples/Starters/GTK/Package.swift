// swift-tools-version: 6.1
import PackageDescription

let package: Package = Package(
  name: "Fruit",
  dependencies: [
    .package(name: "Listwright", path: "../../..", traits: ["GTK"])
  ],
  targets: [
    .executableTarget(name: "Fruit", dependencies: [.product(name: "ListwrightGTK", package: "Listwright")])
  ]
)
