import CListwrightGTK
import ListwrightGTK

/// The look that the pages share. Its colours are the theme's, so it follows light and dark.
@MainActor
enum Theme {
  static func install(isDark: Bool?) {
    if let isDark { listwright_set_dark(gtk_settings_get_default(), isDark ? 1 : 0) }
    StyleSheet.add(
      """
      window { font-family: "Noto Sans", sans-serif; font-size: 14px; }
      .caption { font-size: 12px; }
      .gallery-sidebar { min-width: 188px; border-right: 1px solid alpha(@theme_fg_color, 0.12); }
      .gallery-sidebar .app-name { font-size: 17px; font-weight: bold; margin: 19px 20px 12px; }
      .navigation-sidebar { background: none; padding: 0 4px; }
      .navigation-sidebar > row { min-height: 29px; border-radius: 8px; }
      .navigation-sidebar > row:selected { background: alpha(@theme_fg_color, 0.1); color: inherit; }
      .theme-row { padding: 14px 16px 14px 20px; }
      .page { background: @theme_base_color; }
      .page-title { font-size: 17px; font-weight: bold; }
      .page-bar { border-bottom: 1px solid alpha(@theme_fg_color, 0.12); }
      /* Margins, since newer GTK leaves a parent's padding out of the places that it tells a screen reader. */
      .page-bar > * { margin-top: 10px; margin-bottom: 10px; }
      .page-bar > :first-child { margin-left: 20px; }
      .page-bar > :last-child { margin-right: 16px; }
      .composer-bar { padding: 12px 16px; border-top: 1px solid alpha(@theme_fg_color, 0.12); }
      .page-bar button, .page-bar entry, .composer-bar entry {
        background: alpha(@theme_fg_color, 0.08); border-color: transparent; border-radius: 8px;
        box-shadow: none; text-shadow: none;
      }
      .page-bar button:hover { background: alpha(@theme_fg_color, 0.13); }
      .page-bar button:active { background: alpha(@theme_fg_color, 0.2); }
      .page-bar button:checked { background: @theme_selected_bg_color; color: @theme_selected_fg_color; }
      .page-bar entry { min-width: 210px; }
      .section-heading {
        padding: 8px 20px; font-size: 13px; font-weight: bold; background: alpha(@theme_fg_color, 0.05);
      }
      .notice-title { font-size: 22px; font-weight: bold; margin-top: 8px; }
      .retry {
        padding: 5px 14px; border-radius: 99px; font-weight: bold;
        background: @theme_selected_bg_color; color: @theme_selected_fg_color;
      }
      .tint-0 { background-color: #1c71d8; }
      .tint-1 { background-color: #26a269; }
      .tint-2 { background-color: #c64600; }
      .tint-3 { background-color: #813d9c; }
      .tint-4 { background-color: #c01c28; }
      .tint-5 { background-color: #0e8088; }
      """)
  }
}

extension BaseWidget {
  /// Gives the widget one of six background colours, on which white text is legible.
  func tint(_ number: Int) {
    for tint in 0..<6 { styled("tint-\(tint)", tint == number % 6) }
  }
}
