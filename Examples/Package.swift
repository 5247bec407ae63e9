// swift-tools-version: 6.1
import PackageDescription

// A package of its own, so that the gallery sees only what a client of the library sees.
let package: Package = Package(
  name: "Gallery",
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
  ]
)
