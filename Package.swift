// swift-tools-version: 6.1
import PackageDescription

let package: Package = Package(
  name: "Listwright",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [
    .library(name: "Listwright", targets: ["Listwright"]),
    .library(name: "ListwrightDiff", targets: ["ListwrightDiff"]),
    .library(name: "ListwrightLayout", targets: ["ListwrightLayout"]),
    .library(name: "ListwrightForms", targets: ["ListwrightForms"]),
    .library(name: "ListwrightTables", targets: ["ListwrightTables"]),
    .library(name: "ListwrightTesting", targets: ["ListwrightTesting"]),
    .library(name: "ListwrightGTK", targets: ["ListwrightGTK"]),
    .library(name: "ListwrightUIKit", targets: ["ListwrightUIKit"]),
    .library(name: "ListwrightSwiftUI", targets: ["ListwrightSwiftUI"]),
  ],
  traits: [
    .trait(name: "GTK", description: "Builds the GTK 4 host. Needs GTK's development files.")
  ],
  targets: [
    .target(name: "ListwrightDiff"),
    .testTarget(name: "ListwrightDiffTests", dependencies: ["ListwrightDiff", "SeededRandom"]),

    .target(name: "ListwrightLayout"),
    .testTarget(name: "ListwrightLayoutTests", dependencies: ["ListwrightLayout", "LayoutDice"]),
    .testTarget(name: "RecordingTests", dependencies: ["ListwrightTesting"]),
    .target(
      name: "LayoutDice", dependencies: ["ListwrightLayout", "SeededRandom"], path: "Tests/LayoutDice"),

    .systemLibrary(name: "CListwrightGTK", pkgConfig: "gtk4", providers: [.apt(["libgtk-4-dev"])]),
    .target(
      name: "ListwrightGTK",
      dependencies: [
        "Listwright", "ListwrightForms", "ListwrightTables",
        .target(name: "CListwrightGTK", condition: .when(platforms: [.linux, .macOS], traits: ["GTK"])),
      ]),
    .testTarget(
      name: "ListwrightGTKTests",
      dependencies: ["ListwrightGTK", "HostContract", "CMalloc", "CGdkEvents", "CSQLite3"],
      exclude: ["Desktop/read-accessibility.py", "Desktop/drag-peer.py", "Desktop/clipboard-peer.py"]),

    .target(name: "Listwright", dependencies: ["ListwrightDiff", "ListwrightLayout"]),
    .target(name: "ListwrightTesting", dependencies: ["Listwright", "ListwrightForms", "ListwrightTables"]),
    .testTarget(
      name: "ListwrightTests", dependencies: ["ListwrightTesting", "LayoutDice", "SeededRandom", "Waiting"],
      exclude: ["Positions/Released"]),

    .target(name: "ListwrightTables", dependencies: ["Listwright", "ListwrightForms"]),
    .testTarget(
      name: "ListwrightTablesTests", dependencies: ["ListwrightTesting", "SeededRandom", "Waiting"],
      exclude: ["State/Released"]),

    .target(name: "ListwrightForms", dependencies: ["Listwright"]),
    .testTarget(
      name: "ListwrightFormsTests",
      dependencies: ["ListwrightForms", "ListwrightTesting", "SeededRandom", "Waiting"]),

    .target(
      name: "ListwrightUIKit",
      dependencies: ["Listwright", "ListwrightDiff", "ListwrightForms", "ListwrightTables"]),
    .target(name: "ListwrightSwiftUI", dependencies: ["ListwrightUIKit"]),

    .systemLibrary(name: "CMalloc", path: "Tests/CMalloc"),
    .systemLibrary(name: "CGdkEvents", path: "Tests/CGdkEvents"),
    .systemLibrary(name: "CSQLite3", path: "Tests/CSQLite3"),
    .target(name: "HostContract", dependencies: ["Listwright"], path: "Tests/HostContract"),
    .testTarget(name: "HostContractTests", dependencies: ["HostContract", "ListwrightTesting"]),
    .target(name: "SeededRandom", path: "Tests/SeededRandom"),
    .target(name: "Waiting", path: "Tests/Waiting"),
  ]
)
