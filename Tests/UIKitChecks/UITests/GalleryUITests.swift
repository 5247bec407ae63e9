import UIKit
import XCTest

/// Drives the gallery with real touches and keys, through the SwiftUI view and through a `ListViewController`.
final class GalleryUITests: XCTestCase {
  @MainActor func testADragScrollsTheMessages() {
    visit("mail") { app in
      let first = app.firstMessage
      XCTAssertTrue(first.waitForExistence(timeout: 30))
      app.drag(from: (0.7, 0.7), to: (0.7, 0.2))
      app.drag(from: (0.7, 0.7), to: (0.7, 0.2))
      XCTAssertTrue(first.waitForNonExistence(timeout: 10))
      XCTAssertGreaterThan(app.messages.count, 3)
    }
  }

  @MainActor func testASwipeRevealsAButtonThatDeletesTheRow() {
    visit("mail") { app in
      XCTAssertTrue(app.firstMessage.waitForExistence(timeout: 30))
      let height = app.firstMessage.frame.midY / app.frame.height
      app.drag(from: (0.9, height), to: (0.55, height))
      XCTAssertTrue(app.buttons["Delete"].waitForExistence(timeout: 10))
      app.buttons["Delete"].tap()
      XCTAssertTrue(app.staticTexts["9,999 in Inbox"].waitForExistence(timeout: 10))
      XCTAssertTrue(app.firstMessage.waitForNonExistence(timeout: 10))
    }
  }

  @MainActor func testASwipeFromTheEdgeGoesBack() {
    visit("chat") { app in
      XCTAssertTrue(app.navigationBars["Chat"].waitForExistence(timeout: 30))
      app.drag(from: (0.01, 0.5), to: (0.9, 0.5))
      XCTAssertTrue(app.navigationBars["Listwright"].waitForExistence(timeout: 10))
    }
  }

  @MainActor func testTypingFillsAFieldAndReturnGoesToTheNext() {
    visit("signup") { app in
      let (name, email) = (app.textFields["Name"], app.textFields["Email"])
      XCTAssertTrue(name.waitForExistence(timeout: 30))
      name.tap()
      name.typeText("Ada\n")
      // This fails unless the field has the keyboard.
      email.typeText("ada@example.org")
      XCTAssertEqual(name.value as? String, "Ada")
      XCTAssertEqual(email.value as? String, "ada@example.org")
      XCTAssertTrue(email.isHittable)
    }
  }

  @MainActor func testTurningTheDeviceKeepsTheRowAtTheTop() throws {
    try visit("mail") { app in
      XCTAssertTrue(app.firstMessage.waitForExistence(timeout: 30))
      app.drag(from: (0.7, 0.7), to: (0.7, 0.2))
      let barEdge = app.navigationBars.firstMatch.frame.maxY
      let top = try XCTUnwrap(app.messages.allElementsBoundByIndex.first { $0.frame.minY >= barEdge })
      let (row, width) = (app.element(labelled: top.label), top.frame.width)
      XCUIDevice.shared.orientation = .landscapeLeft
      let isWider = NSPredicate { _, _ in MainActor.assumeIsolated { row.exists && row.frame.width > width } }
      wait(for: [XCTNSPredicateExpectation(predicate: isWider, object: nil)], timeout: 10)
      XCTAssertTrue(row.isHittable)
    }
  }

  /// Starts the gallery on a screen, once for each route.
  @MainActor private func visit(_ screen: String, steps: (XCUIApplication) throws -> Void) rethrows {
    continueAfterFailure = false
    for route in ["SwiftUI", "Controller"] {
      XCUIDevice.shared.orientation = .portrait
      let app = XCUIApplication()
      app.launchArguments = [
        "-screen", screen, "-route", route, "-AppleLocale", "en_US", "-AppleLanguages", "(en)",
      ]
      app.launch()
      try XCTContext.runActivity(named: route) { _ in try steps(app) }
      app.terminate()
    }
  }
}

extension XCUIApplication {
  fileprivate var firstMessage: XCUIElement { element(labelled: "Invoice 10000, Accounts, unread") }

  /// A message's label starts with its subject, which ends in a number.
  fileprivate var messages: XCUIElementQuery {
    descendants(matching: .any).matching(NSPredicate(format: "label MATCHES %@", ".+ [0-9]+, .+"))
  }

  fileprivate func element(labelled label: String) -> XCUIElement {
    descendants(matching: .any).matching(NSPredicate(format: "label == %@", label)).firstMatch
  }

  /// Drags between two points, given as fractions of the screen, and rests before lifting so that no fling follows.
  fileprivate func drag(from start: (x: CGFloat, y: CGFloat), to end: (x: CGFloat, y: CGFloat)) {
    coordinate(withNormalizedOffset: CGVector(dx: start.x, dy: start.y)).press(
      forDuration: 0.05, thenDragTo: coordinate(withNormalizedOffset: CGVector(dx: end.x, dy: end.y)),
      withVelocity: .default, thenHoldForDuration: 0.2)
  }
}
