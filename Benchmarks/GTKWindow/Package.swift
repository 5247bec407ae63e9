// swift-tools-version: 6.1
import PackageDescription

// Apart from the other benchmarks, which need no GTK. Its folders Gallery and CSQLite are links to the gallery's sources.
let package: Package = Package(
  name: "GTKBenchmarks",
  dependencies: [.package(name: "Listwright", path: "../..", traits: ["GTK"])],
  targets: [
    .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .executableTarget(
      name: "GTKBenchmarks",
      dependencies: ["CSQLite", .product(name: "ListwrightGTK", package: "Listwright")],
      exclude: ["Gallery/Shell/Gallery.swift"]),
  ]
)
