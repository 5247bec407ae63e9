import Foundation
import ListwrightTesting
import SeededRandom
import Testing

@MainActor struct PasteTests {
  let sheet = Sheet()

  @Test(arguments: [
    "a\t1\r\nb\t2\r\n", "a\t1\nb\t2", "a\t1\rb\t2\r", "\u{FEFF}a\t1\nb\t2\n\n\r\n",
    "\"a\"\t\"1\"\r\nb\t 2\u{A0}\n",
  ])
  func aSpreadsheetsTextIsOneEdit(text: String) {
    sheet.paste(text, 1, "Name")
    #expect(
      sheet.items[0...3].map { "\($0.name) \($0.stock)" } == ["a0 0", "a 1", "b 2", "a3 3"]
        && sheet.calls == [4])
  }

  @Test(arguments: [
    ("\"one\ntwo\"\n\"say \"\"hi\"\"\"\n\"a\tb\"", ["one\ntwo", "say \"hi\"", "a\tb"]),
    ("\"Big\" bolt\n5\" pipe\n\"open", ["\"Big\" bolt", "5\" pipe", "\"open"]),
    ("x\r\n\r\nz\r\n", ["x", "", "z"]), ("x\r\n\r\n", ["x", "", "a3"]),
    ("'=1+1\n'tis\n=1+1", ["=1+1", "'tis", "=1+1"]),
  ])
  func quotesAndEmptyLinesAreReadAsASpreadsheetWritesThem(text: String, names: [String]) {
    sheet.paste(text, 1, "Name")
    #expect(sheet.items[1...3].map(\.name) == names)
  }

  @Test func oneValueFillsTheRangeAndABlockStartsAtItsCorner() {
    sheet.click(3, "Price")
    sheet.click(1, "Stock", .shift)
    sheet.list.pasteIntoCells("8\r\n", in: "t")
    #expect(sheet.copied == "8\t8.00\n8\t8.00\n8\t8.00")
    sheet.list.pasteIntoCells("1\n2", in: "t")
    #expect(sheet.copied == "1\t8.00\n2\t8.00\n8\t8.00" && sheet.calls == [6, 2])
  }

  @Test(arguments: [
    ("a\t1\nb\tmany", 1, "Name", "Row 3, Stock, “many”: Enter a number, such as 12."),
    ("5\n-5", 1, "Stock", "Row 3, Stock, “-5”: No debts."),
    ("Name\tStock\na\t1", 0, "Name", "Row 1, Stock, “Stock”: Enter a number, such as 12."),
    ("1\n2\n3", 98, "Stock", "Row 99, Stock: The text has 3 lines, and from here the table has room for 2."),
    (
      "1\t2\t3", 1, "Weight", "Row 2, Weight: The text has 3 columns, and from here the table has room for 2."
    ),
    ("1\t2", 1, "Weight", "Row 2, Id: This column cannot be edited."),
    ("a\t1\nb\nc\t3", 1, "Name", "Row 3, Name: Line 2 of the text has 1 value, and the first has 2."),
    ("maybe", 1, "Listed", "Row 2, Listed, “maybe”: Enter TRUE or FALSE."),
    ("Sou", 1, "Aisle", "Row 2, Aisle, “Sou”: Choose one of the options."),
  ])
  func aPasteThatCannotBeTakenWholeChangesNothing(text: String, id: Int, column: String, message: String) {
    sheet.paste(text, id, column)
    #expect(sheet.calls.isEmpty && sheet.state.cellError == "Nothing was changed. " + message)
  }

  @Test func numbersAndDatesAreReadInTheLocale() {
    let sheet = Sheet(locale: "de_DE")
    sheet.paste("1.200\t1.234,50 $\t05.03.2024\tWAHR\t cafe \t0,5\r\n", 1, "Stock")
    sheet.state.locale = Locale(identifier: "en_US")
    sheet.click(1, "Weight", .shift)
    #expect(sheet.copied == "1200\t1234.50\t3/5/2024\tTRUE\tCafé\t0.5")
  }

  @Test func cutCopiesAndClearsOrDoesNotClear() {
    sheet.click(1, "Name")
    sheet.list.press("x", modifiers: .control)
    #expect(sheet.list.clipboard == "a1" && sheet[1]?.name == "")
    sheet.click(2, "Stock", .shift)
    sheet.list.press("x", modifiers: .control)
    #expect(
      sheet.calls == [1] && sheet.state.cellError == "Nothing was changed. Row 2, Stock: Enter a number.")
  }

  @Test(arguments: ["en_US", "de_DE", "fr_FR", "ar_EG", "hi_IN", "ja_JP", "de_CH", "fa_IR"])
  func whatWasCopiedPastesBackUnchanged(locale: String) {
    var random = SeededRandom(seed: 34)
    let pieces = [
      "=", "'", "\"", "\t", "\n", "\r\n", "-", "+", "@", "1", "a", " ", "\u{FEFF}", "\u{301}", "\u{2028}", "",
    ]
    let first = (0..<200).map { id in
      Article(
        id: id, name: (0..<id % 5).map { _ in pieces.randomElement(using: &random) ?? "" }.joined(),
        stock: Int.random(in: 0...Int.max, using: &random) >> (id % 60),
        price: Decimal(Int.random(in: -999_999...999_999, using: &random)) / 100,
        due: Date(timeIntervalSince1970: Double(Int.random(in: -40_000...40_000, using: &random)) * 86_400),
        isListed: id % 2 == 0,
        aisle: Article.Aisle.allCases[id % 3],
        weight: id % 4 == 0 ? nil : Double.random(in: -1...1, using: &random) * pow(10, Double(id % 40 - 20)))
    }
    let blank = (200..<400).map {
      Article(id: $0, name: "old", stock: 1, due: Date(timeIntervalSince1970: 0), weight: 1)
    }
    let sheet = Sheet(first + blank, locale: locale)
    sheet.click(0, "Name")
    sheet.click(199, "Weight", .shift)
    sheet.paste(sheet.copied ?? "", 200, "Name")
    #expect(sheet.state.cellError == nil)
    for (source, var copy) in zip(first, sheet.items[200...]) {
      copy.id = source.id
      #expect(copy == source && Array(copy.name.utf8) == Array(source.name.utf8))
    }
  }

  @Test func anEmptyLastCellAndAValueThatTextCannotHoldPasteBackToo() {
    (sheet.items[2].name, sheet.items[1].weight) = ("", .infinity)
    let before = sheet.items
    for (from, to) in [("Name", "Name"), ("Due", "Weight")] {
      sheet.click(1, from)
      sheet.click(2, to, .shift)
      sheet.list.pasteIntoCells(sheet.copied ?? "", in: "t")
    }
    #expect(sheet.items == before && sheet.calls == [2, 8])
  }

  @Test func moreThanAMillionCellsAreRefusedBeforeAnyIsRead() {
    sheet.paste(String(repeating: "1\t1\n", count: 500_001), 0, "Name")
    #expect(sheet.calls.isEmpty && sheet.state.cellError == ListStrings().cells.tooManyCells(1_000_000))
    sheet.paste("", 0, "Name")
    #expect(sheet.state.cellError == "The clipboard has no text.")
  }

  @Test func anExponentIsReadUnlessItStandsForDigitsThatWereRoundedAway() {
    let german = Sheet(locale: "de_DE")
    german.paste("1,20E+03\t1,23450E+03", 1, "Stock")
    german.paste("-1,5E-05\n2E+20", 1, "Weight")
    #expect(german[1]?.stock == 1200 && german[1]?.price == 1234.5)
    #expect(german.items[1...2].map(\.weight) == [-1.5e-5, 2e20])
    sheet.paste("4.00638E+12", 1, "Stock")
    #expect(sheet.calls.isEmpty && sheet.state.cellError?.contains("“4.00638E+12”") == true)
  }

  @Test func aTabAtTheEndOfEachLineDoesNotRunPastTheTable() {
    sheet.state.setHidden(true, column: "Id")
    sheet.paste("South\t2\t\nCafé\t3\t\n", 1, "Aisle")
    #expect(sheet.items[1...2].map(\.weight) == [2, 3] && sheet.calls == [4])
    sheet.paste("South\t4\t\nCafé\t5\tx\n", 1, "Aisle")
    #expect(sheet.calls == [4] && sheet.state.cellError?.contains("room for 2") == true)
  }
}
