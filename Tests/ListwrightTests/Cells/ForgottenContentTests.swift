import ListwrightTesting
import Testing

@MainActor
struct ForgottenContentTests {
  private final class TitleCell: ListCell {
    static func make() -> TitleCell { TitleCell() }
    func configure(with title: String) {}
  }

  @Test func aCellTypeThatIsGivenAsContentIsReported() {
    let list = HeadlessList(width: 300, height: 300)
    // Written plainly, this is a warning, which would fail the build.
    let type: Any = TitleCell.self
    list.show { ListSection("s", items: [7]) { _ in ListRow(type) }.layout(.list(height: 28)).header(type) }
    #expect(list.diagnostics.map(\.item) == [nil, "7"])
    #expect(list.diagnostics.allSatisfy { $0.cause.hasPrefix("TitleCell.self was given with no content") })
    #expect(list.frame(of: 7, in: "s")?.height == 28)
  }
}
