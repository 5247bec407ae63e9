#if GTK
/// The look of a list that the app has not styled, in the theme's colours.
@MainActor
enum DefaultStyle {
  private static let installation: Void = StyleSheet.addDefaults(
    """
    listwright { background-color: @theme_base_color; color: @theme_text_color; }
    listwright > cell.pinned { background-color: @theme_base_color; }
    listwright > cell:selected { background-color: alpha(@theme_selected_bg_color, 0.22); color: @theme_text_color; }
    listwright > cell.pressed { background-image: image(alpha(currentColor, 0.1)); }
    listwright > cell.dragged { background-color: @theme_base_color; box-shadow: 0 2px 10px alpha(black, 0.35); }
    listwright > cell.focused { outline: 2px solid @theme_selected_bg_color; outline-offset: -2px; }
    listwright > cell > .fallback { padding: 10px 16px; }
    listwright > cell > .swipe-button { padding: 0 6px; background-color: #5e5c64; color: white; }
    listwright > cell > .swipe-button.destructive { background-color: #c01c28; }
    listwright > popover .destructive { color: #ed333b; }
    listwright > index { border-radius: 11px; background-color: alpha(@theme_base_color, 0.85); }
    listwright > index:focus-visible { outline: 2px solid @theme_selected_bg_color; }
    listwright > index button {
      min-width: 22px; min-height: 18px; padding: 0; border: none; background: none; box-shadow: none;
      font-size: 11px; font-weight: bold; color: @theme_text_color;
    }
    listwright > .refresh {
      padding: 9px; border-radius: 99px; background-color: @theme_base_color;
      box-shadow: 0 1px 6px alpha(black, 0.35);
    }
    """)

  static func install() { installation }
}
#endif
