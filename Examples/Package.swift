// swift-tools-version: 6.1
import PackageDescription

// The gallery and the benchmarks. They are a package of their own, so that they see only what a client of the library sees.
let package: Package = Package(
  name: "Examples",
  platforms: [.macOS(.v14)],
  dependencies: [.package(name: "Listwright", path: "..", traits: ["GTK"])],
  targets: [
    .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .executableTarget(
      name: "Gallery",
      dependencies: [
        "CSQLite",
        .product(name: "ListwrightGTK", package: "Listwright"),
        .product(name: "ListwrightForms", package: "Listwright"),
        .product(name: "ListwrightTables", package: "Listwright"),
      ]),

    .target(name: "HeapCounter", path: "Benchmarks/HeapCounter"),
    .executableTarget(
      name: "ListwrightBenchmarks",
      dependencies: [
        "HeapCounter", .product(name: "ListwrightDiff", package: "Listwright"),
        .product(name: "ListwrightTesting", package: "Listwright"),
      ], path: "Benchmarks/Headless"),
    // Its folder Gallery is a link to the gallery's sources.
    .executableTarget(
      name: "GTKBenchmarks",
      dependencies: ["CSQLite", .product(name: "ListwrightGTK", package: "Listwright")],
      path: "Benchmarks/Window", exclude: ["Gallery/Shell/Gallery.swift"]),
  ]
)
