import Foundation
import Testing

/// Checks the checker, with made-up files whose frames follow from the layouts' rules.
@MainActor
struct ReplayTests {
  private let flow = """
    {"schema": "flow/1", "container": [100, 60], "scale": 2,
     "layout": {"direction": "horizontal", "itemSize": [30, 20], "headerLength": 5},
     "sections": [{"count": 3}, {"count": 1, "sizes": [[9, 60]], "headerLength": 0}],
     "expected": {"tolerance": 0.01, "contentSize": [84, null], "absent": [{"kind": "header", "section": 1}],
       "items": [{"section": 0, "item": 1, "frame": [5, 40, null, 20]}]}}
    """

  private let compositional = """
    {"schema": "compositional/1", "container": [200, 100], "scale": 1, "counts": [4, 4],
     "viewport": {"contentOffset": [0, 30], "adjustedContentInset": {"top": 8}},
     "layout": {"interSectionSpacing": 100, "sections": [{
       "boundary": [{"kind": "top", "width": {"absolute": 50}, "height": {"estimated": 9},
         "alignment": "topTrailing", "pinned": true, "measured": [50, 20]}],
       "group": {"axis": "horizontal", "width": {"fractionalWidth": 1}, "height": {"absolute": 60},
         "mode": "repeatingSubitem", "count": 2, "interItemSpacing": {"flexible": 0},
         "subitems": [{"width": {"absolute": 40}, "height": {"estimated": 10}, "edgeSpacing": {"top": {"fixed": 3}}}],
         "supplementaries": [{"kind": "tag", "width": {"absolute": 4}, "height": {"absolute": 4},
           "containerAnchor": {"edges": ["leading", "trailing", "bottom"]}}]}}]},
     "expected": {"tolerance": 0, "contentSize": [200, 380],
       "items": [{"section": 1, "item": 3, "frame": [160, 323, 40, 10]}],
       "supplementaries": [{"kind": "top", "section": 0, "item": 0, "frame": [150, 38, 50, 20]},
         {"kind": "tag", "section": 0, "item": 1, "frame": [98, 136, 4, 4]}]}}
    """

  private func outcome(_ text: String) -> [String] {
    do { return Replay(try Recording(Data(text.utf8))).differences } catch { return ["\(error)"] }
  }

  @Test func rightFramesPass() {
    #expect(outcome(flow) == [])
    #expect(outcome(compositional) == [])
  }

  @Test(arguments: [
    ("[5, 40,", "[5, 40.5,", "item 1 of section 0 is [5.0, 40.0, 30.0, 20.0], not [5.0, 40.5, _, 20.0]"),
    ("\"item\": 1", "\"item\": 3", "item 3 of section 0 is missing, not [5.0, 40.0, _, 20.0]"),
    ("[84,", "[85,", "the content size is [84.0, 60.0], not [85.0, _]"),
    ("\"section\": 1", "\"section\": 0", "section 0 has a header"),
    ("{\"count\": 3", "{\"colour\": 1, \"count\": 3", "sections.0: unknown field \"colour\""),
    ("\"scale\": 2", "\"scale\": true", "scale: expected a number"),
    ("\"scale\": 2,", "", "top level: the field \"scale\" is missing"),
    ("flow/1", "flow/2", "schema: expected one of [\"compositional/1\", \"flow/1\"]"),
  ])
  func aWrongFrameOrFieldIsNamed(right: String, wrong: String, message: String) {
    #expect(outcome(flow.replacingOccurrences(of: right, with: wrong)) == [message])
  }

  @Test func aFolderWithNoRecordingFails() {
    let sources = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
    #expect(throws: JSON.Fault.self) { try Recording.files(in: sources.path) }
  }
}
