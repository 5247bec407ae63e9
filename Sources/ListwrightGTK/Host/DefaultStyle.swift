#if GTK
/// The look of a list that the app has not styled, in the theme's colours.
@MainActor
enum DefaultStyle {
  private static let installation: Void = StyleSheet.addDefaults(
    """
    @define-color listwright_accent_fill mix(@theme_selected_bg_color, black, 0.15);
    listwright { background-color: @theme_base_color; color: @theme_text_color; }
    listwright > cell.pinned { background-color: @theme_base_color; }
    listwright > cell.inset { background-color: alpha(@theme_fg_color, 0.055); }
    listwright > cell.inset.group-start { border-top-left-radius: 12px; border-top-right-radius: 12px; }
    listwright > cell.inset.group-end { border-bottom-left-radius: 12px; border-bottom-right-radius: 12px; }
    listwright > cell.inset:not(.group-end), listwright > cell.separated {
      box-shadow: inset 0 -1px alpha(@theme_fg_color, 0.11);
    }
    listwright > cell.inset.own-separator, listwright > cell.separated.own-separator { box-shadow: none; }
    listwright > cell > .line { background-color: alpha(@theme_fg_color, 0.11); }
    listwright > cell.inset:selected, listwright > cell:selected { background-color: alpha(@theme_selected_bg_color, 0.22); color: @theme_text_color; }
    listwright > cell.crossing, listwright > cell.crossing.inset, listwright > cell.crossing:selected,
    listwright > cell.crossing.inset:selected { background-color: inherit; }
    listwright > cell.crossing.inset { background-image: image(alpha(@theme_fg_color, 0.055)); }
    listwright > cell.crossing:selected { background-image: image(alpha(@theme_selected_bg_color, 0.22)); }
    listwright > cell.pressed { background-image: image(alpha(currentColor, 0.1)); }
    listwright > cell.item.dragged:not(.decoration), listwright > cell.dragged { background-color: @theme_base_color; box-shadow: 0 2px 10px alpha(black, 0.35); }
    listwright > cell.item.tint-primary:not(:selected) { background-color: mix(@theme_base_color, @theme_fg_color, 0.15); }
    listwright > cell.item.tint-secondary:not(:selected) { background-color: mix(@theme_base_color, @theme_fg_color, 0.08); }
    listwright > cell.item.tint-accent:not(:selected) { background-color: mix(@theme_base_color, @theme_selected_bg_color, 0.11); }
    listwright > cell.item.tint-destructive:not(:selected) { background-color: mix(@theme_base_color, #e01b24, 0.15); }
    listwright > cell.item.fill-light:not(:selected):not(.decoration), listwright > cell.item.fill-dark:not(:selected):not(.decoration),
    listwright > cell.decoration.fill-light, listwright > cell.decoration.fill-dark { background-color: transparent; }
    listwright > cell.fill-light, listwright > cell.item.fill-light:selected { color: black; }
    listwright > cell.fill-dark, listwright > cell.item.fill-dark:selected { color: white; }
    listwright > cell.focused { outline: 2px solid @theme_selected_bg_color; outline-offset: -2px; }
    listwright > cell.menu-target, listwright > cell.drop-target {
      outline: 2px solid @theme_selected_bg_color; outline-offset: -2px;
    }
    listwright > cell.drop-target { background-image: image(alpha(@theme_selected_bg_color, 0.22)); }
    listwright:drop(active) { box-shadow: none; }
    listwright > cell > .mark {
      padding: 3px; border: 1px solid alpha(@theme_fg_color, 0.5); border-radius: 99px;
      background-color: alpha(@theme_base_color, 0.7); color: transparent;
    }
    listwright > cell:selected > .mark {
      border-color: @theme_selected_bg_color; background-color: @theme_selected_bg_color; color: @theme_selected_fg_color;
    }
    listwright > cell > .delete { padding: 4px; border-radius: 99px; background-color: #c01c28; color: white; }
    listwright > cell > .handle { color: alpha(@theme_fg_color, 0.5); }
    listwright > cell > .rubber-band {
      border: 1px solid @theme_selected_bg_color; background-color: alpha(@theme_selected_bg_color, 0.18);
    }
    listwright > cell > .note { padding: 5px 9px; border-radius: 4px; background-color: #c01c28; color: white; }
    listwright > cell > columns entry.editor { min-height: 0; padding: 0 7px; border-radius: 0; color: @theme_text_color; }
    listwright > cell > .drop-marker { background-color: @theme_selected_bg_color; }
    .listwright-drag-icon {
      margin: 10px 0 0 14px; padding: 5px 10px; border: 1px solid alpha(@theme_fg_color, 0.3); border-radius: 8px;
      background-color: @theme_base_color; color: @theme_text_color;
    }
    .listwright-drag-icon > .count {
      padding: 0 7px; border-radius: 99px; background-color: @listwright_accent_fill; color: @theme_selected_fg_color;
    }
    listwright > cell > .titles { box-shadow: inset 0 -1px alpha(@theme_fg_color, 0.18); }
      listwright > cell > .titles > column { color: alpha(@theme_fg_color, 0.75); font-weight: bold; font-size: 0.92em; }
      listwright > cell > .titles > column > box { padding: 7px 0; }
      listwright > cell > .titles > column.sorted { color: @theme_fg_color; }
      listwright > cell > .titles > column.active { box-shadow: inset 0 -3px @theme_selected_bg_color; }
      listwright > cell > .titles .rank { font-size: 0.8em; }
      listwright > cell > columns .disclosure { min-width: 16px; min-height: 16px; padding: 0; border: none; }
      listwright > cell > .fallback { padding: 10px 16px; }
    listwright > cell > .swipe-button { padding: 0 10px; background-color: #5e5c64; color: white; }
    listwright > cell > .swipe-button.primary { background-color: @theme_fg_color; color: @theme_base_color; }
    listwright > cell > .swipe-button.accent { background-color: @listwright_accent_fill; color: @theme_selected_fg_color; }
    listwright > cell > .swipe-button.light { color: black; }
    listwright > cell > .swipe-button.disabled { opacity: 0.45; }
    listwright > cell > .swipe-button.destructive { background-color: #c01c28; }
    listwright > popover .destructive { color: mix(#ff5050, @theme_text_color, 0.36); }
    listwright > index { border-radius: 11px; background-color: alpha(@theme_base_color, 0.85); }
    listwright > index:focus-visible { outline: 2px solid @theme_selected_bg_color; }
    listwright > index button {
      min-width: 22px; min-height: 18px; padding: 0; border: none; background: none; box-shadow: none;
      font-size: 11px; font-weight: bold; color: @theme_text_color;
    }
    listwright > findbar > box {
      padding: 6px; background-color: @theme_bg_color; color: @theme_fg_color;
      box-shadow: inset 0 -1px alpha(@theme_fg_color, 0.18);
    }
    listwright > findbar .count { margin: 0 6px; font-feature-settings: "tnum"; }
    listwright > findbar .notice { margin: 4px 4px 0; font-size: 0.92em; }
    listwright > .refresh {
      padding: 9px; border-radius: 99px; background-color: @theme_base_color;
      box-shadow: 0 1px 6px alpha(black, 0.35);
    }
    """)

  static func install() { installation }
}
#endif
