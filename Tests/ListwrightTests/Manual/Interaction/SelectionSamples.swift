import ListwrightTesting
import Testing

/// The samples of docs/selection.md.
@MainActor
struct SelectionSamples {
  struct Song: Identifiable, Equatable {
    let id: Int
    var title: String
    var isAvailable = true
  }

  @MainActor func showSongs(_ songs: [Song], in list: some HostedList, play: @escaping (Song) -> Void) {
    list.selectionMode = .multiple
    list.show {
      ListSection("songs", items: songs)
        .selectable { song in song.isAvailable }
        .onActivate { song in play(song) }
        .typeToSelect { song in song.title }
        .copies { song in song.title }
    }
  }

  @MainActor func playOnKey(in list: some HostedList, play: @escaping ([Song]) -> Void) {
    list.onKeystroke = { [unowned list] stroke in
      guard stroke == Keystroke("p", modifiers: .control) else { return false }
      play(list.selectedItems(Song.self))
      return true
    }
  }

  let list = HeadlessList(width: 300, height: 400)
  let songs = ["Alba", "Écho", "Ember", "Fjord"].enumerated().map {
    Song(id: $0, title: $1, isAvailable: $0 != 3)
  }
  var selected: [Int] { list.selectedItems(Song.self).map(\.id) }

  @Test func clicksSelectAndADoubleClickOrAFingerOpens() {
    var played: [Int] = []
    showSongs(songs, in: list) { played.append($0.id) }
    list.tap(0, in: "songs")
    list.tap(3, in: "songs", modifiers: .control)
    list.tap(2, in: "songs", modifiers: .control)
    #expect(selected == [0, 2] && played.isEmpty)
    list.tap(at: point(100, 350))
    #expect(selected.isEmpty)
    list.doubleClick(1, in: "songs")
    list.actsAsFinger = true
    list.tap(2, in: "songs")
    #expect(selected == [2] && played == [1, 2])
  }

  @Test func aBandStartsFromEmptySpaceOrFromARowThatCannotBeDragged() {
    showSongs(songs, in: list) { _ in }
    list.drag(from: point(100, 350), to: point(120, 100))
    #expect(selected == [2])
    list.drag(from: point(100, 10), to: point(120, 60))
    #expect(selected == [0, 1])
  }

  @Test func keysFindCopyClearAndRemove() {
    var queued: [Int] = []
    showSongs(songs, in: list) { _ in }
    playOnKey(in: list) { queued = $0.map(\.id) }
    list.pressKeys("ec")
    #expect(selected == [1])
    list.press(.escape)
    #expect(selected.isEmpty)
    list.press(Keystroke("a", modifiers: .control))
    list.press(Keystroke("c", modifiers: .control))
    list.press(Keystroke("p", modifiers: .control))
    #expect(list.clipboard == "Alba\nÉcho\nEmber" && queued == [0, 1, 2])
  }

  @Test func editModeTogglesRowsAndLeavingItClearsThem() {
    var played: [Int] = []
    showSongs(songs, in: list) { played.append($0.id) }
    list.isEditing = true
    list.actsAsFinger = true
    list.settle()
    list.tap(0, in: "songs")
    list.tap(2, in: "songs")
    #expect(selected == [0, 2] && played.isEmpty)
    list.isEditing = false
    #expect(selected.isEmpty)
  }
}
