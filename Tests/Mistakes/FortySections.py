"""Prints a description of forty sections with arithmetic in their heights. With an argument, one has an error."""
import sys

print("import ListwrightTesting\n@MainActor func describe(list: HeadlessList, rows: [Int]) {\n  list.show {")
for number in range(40):
    items = "5" if number == 25 and len(sys.argv) > 1 else "rows"
    print(f'    ListSection("s{number}", items: {items}).layout(.list(height: .fixed(40 + {number} * 2 + 1)))')
    print(f'      .header("Title", height: .fixed(20 + {number}))')
print("  }\n}")
