import CListwrightGTK
import ListwrightGTK

/// The look that the pages share. Its colours are the theme's, so it follows light and dark.
@MainActor
enum Theme {
  static func install(isDark: Bool?) {
    if let isDark { listwright_set_dark(gtk_settings_get_default(), isDark ? 1 : 0) }
    StyleSheet.add(
      """
      /* White on the light theme's own selection colour has a contrast of only 3.8 to 1. */
      @define-color gallery_accent mix(@theme_selected_bg_color, black, 0.15);
      window { font-family: "Noto Sans", sans-serif; font-size: 14px; }
      .caption { font-size: 12px; }
      /* The theme dims these to a contrast of about 3 to 1. */
      .dim-label, .page-bar placeholder, .composer-bar placeholder { opacity: 0.8; }
      .gallery-sidebar { min-width: \(Sidebar.width - 1)px; }
      .gallery-sidebar > box > button { margin: 6px 12px 0; }
      .gallery-sidebar .app-name { font-size: 17px; font-weight: bold; margin: 19px 20px 12px; }
      .navigation-sidebar { background: none; margin: 0 4px; padding: 0; }
      .navigation-sidebar > row { min-height: 29px; border-radius: 8px; }
      .navigation-sidebar > row:selected { background: alpha(@theme_fg_color, 0.1); color: inherit; }
      .theme-row { margin: 14px 16px; }
      .page { background: @theme_base_color; }
      .page-title { font-size: 17px; font-weight: bold; }
      .page-bar { border-bottom: 1px solid alpha(@theme_fg_color, 0.12); }
      /* Margins, since newer GTK leaves a parent's padding out of the places that it tells a screen reader. */
      .page-bar > * { margin: 10px 16px; }
      .page-bar.vertical > .controls { margin-top: 0; }
      .narrow .page-bar button.text-button { padding-left: 10px; padding-right: 10px; }
      .composer-bar { border-top: 1px solid alpha(@theme_fg_color, 0.12); }
      .composer-bar > * { margin: 12px 16px; }
      .page-bar button, .page-bar entry, .composer-bar entry {
        background: alpha(@theme_fg_color, 0.08); border-color: transparent; border-radius: 8px;
        box-shadow: none; text-shadow: none;
      }
      .page-bar button:hover { background: alpha(@theme_fg_color, 0.13); }
      .page-bar button:active { background: alpha(@theme_fg_color, 0.2); }
      .page-bar button:checked { background: @gallery_accent; color: @theme_selected_fg_color; }
      .section-heading {
        padding: 8px 20px; font-size: 13px; font-weight: bold; background: alpha(@theme_fg_color, 0.05);
      }
      .quiet-note { padding: 10px 20px; }
      .quiet-note.action { font-weight: bold; }
      .notice-title { font-size: 22px; font-weight: bold; margin-top: 8px; }
      .retry {
        padding: 5px 14px; border-radius: 99px; font-weight: bold;
        background: @gallery_accent; color: @theme_selected_fg_color;
      }
      .tint-0 { background-color: #1c71d8; }
      .tint-1 { background-color: #1a7f4f; }
      .tint-2 { background-color: #c64600; }
      .tint-3 { background-color: #813d9c; }
      .tint-4 { background-color: #c01c28; }
      .tint-5 { background-color: #0e8088; }
      """
        + mirrored(".gallery-sidebar.beside-page") {
          "border-\($0.end): 1px solid alpha(@theme_fg_color, 0.12);"
        }
        + mirrored(".theme-row") { "margin-\($0.start): 20px;" }
        + mirrored(".page-bar.horizontal > .controls") { "margin-\($0.start): 0;" }
        + mirrored(".page-bar.horizontal > .page-heading") { "margin-\($0.end): 8px;" }
        + mirrored(".beside-page + .pages .page-heading") { "margin-\($0.start): 20px;" })
  }

  /// A rule for each reading direction. GTK's CSS knows only left and right, so `declarations` is told which is which.
  static func mirrored(_ selector: String, _ declarations: ((start: String, end: String)) -> String) -> String
  {
    """

    \(selector):dir(ltr) { \(declarations(("left", "right"))) }
    \(selector):dir(rtl) { \(declarations(("right", "left"))) }

    """
  }
}

extension BaseWidget {
  /// Gives the widget one of six background colours, on which white text is legible.
  func tint(_ number: Int) {
    for tint in 0..<6 { styled("tint-\(tint)", tint == number % 6) }
  }
}
