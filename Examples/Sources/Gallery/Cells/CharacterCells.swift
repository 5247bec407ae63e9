import CListwrightGTK
import ListwrightGTK

extension Page {
  static let characters: Page = Page(
    name: "characters", icon: "accessories-character-map-symbolic",
    style: """
      .character { padding: 7px 20px; }
      .character-glyph { font-size: 26px; }
      .character-row > .character-glyph { min-width: 76px; }
      .character-row, .character-tile { box-shadow: inset 0 -1px alpha(@theme_fg_color, 0.07); }
      .character-tile > .character-glyph { font-size: 32px; margin-bottom: 16px; }
      .character-tile > .caption { font-size: 11px; margin-bottom: 6px; }
      """
        + Theme.mirrored(".character") { "padding-\($0.start): 76px;" }
  ) { list in
    list.register(CharacterCell.self)
    list.register(CharacterTileCell.self)
    return CharactersScreen(list: list) { SQLiteCharacters(catalog: $0) }
  }
}

/// The glyph lies over the text's margin. GTK measures a row that way many times faster than a horizontal
/// box with a wrapping label in it, and a tall font does not stretch the row.
final class CharacterCell: BaseWidget, ListCell {
  private let glyph: LabelWidget = LabelWidget(alignment: 0.5).styled("character-glyph")
  private let name: LabelWidget = LabelWidget(wraps: true)
  private let code: LabelWidget = LabelWidget().styled("dim-label").styled("caption")
  private let text: BoxWidget

  static func make() -> CharacterCell { CharacterCell() }

  init() {
    text = BoxWidget(.vertical, [name, code]).styled("character")
    super.init(gtk_overlay_new())
    styled("character-row")
    stack(glyph, over: text)
    gtk_widget_set_halign(glyph.widget, GTK_ALIGN_START)
    gtk_label_set_max_width_chars(glyph.opaque, 1)
  }

  func configure(with character: NamedCharacter) {
    glyph.text = character.glyph
    name.text = character.name
    code.text = character.code
    accessibleName = name.text
  }
}

final class CharacterTileCell: BaseWidget, ListCell {
  private let glyph: LabelWidget = LabelWidget(alignment: 0.5).styled("character-glyph")
  private let code: LabelWidget = LabelWidget(alignment: 0.5).styled("dim-label").styled("caption")

  static func make() -> CharacterTileCell { CharacterTileCell() }

  init() {
    super.init(gtk_overlay_new())
    styled("character-tile")
    gtk_widget_set_valign(code.widget, GTK_ALIGN_END)
    stack(glyph, over: code)
  }

  func configure(with tile: CharacterTile) {
    glyph.text = tile.character.glyph
    code.text = tile.character.code
    accessibleName = tile.character.name
    gtk_widget_set_tooltip_text(widget, accessibleName)
  }
}

extension BaseWidget {
  /// Fills an overlay, which takes its size from `base` alone.
  fileprivate func stack(_ glyph: LabelWidget, over base: BaseWidget) {
    gtk_overlay_set_child(opaque, base.widget)
    gtk_overlay_add_overlay(opaque, glyph.widget)
    gtk_overlay_set_clip_overlay(opaque, glyph.widget, 1)
  }
}
