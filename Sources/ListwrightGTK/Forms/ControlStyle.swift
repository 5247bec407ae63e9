#if GTK
/// The look of the text area, the choices, the calendar and the small buttons. It uses `FormStyle`'s colours.
@MainActor
enum ControlStyle {
  private static let installation: Void = StyleSheet.addDefaults(
    """
    .form-row growingtext { margin: 3px 0; }
    .form-row textview, .form-row textview > text { background: none; color: @theme_fg_color; }
    .form-row growingtext .placeholder { opacity: 0.74; }
    .form-row checkbutton { padding: 4px 0; border-spacing: 8px; }
    .form-row .element label { font-weight: bold; }

    .form-row button.quiet, .form-row button.verify-again, .form-row .matches > button, .form-row .segments > button {
      min-height: 30px; min-width: 30px; padding: 0; border: none; border-radius: 8px;
      background: none; box-shadow: none; text-shadow: none;
    }
    .form-row button.quiet:hover, .form-row button.verify-again:hover, .form-row .matches > button:hover,
    .form-row .segments > button:hover { background: alpha(@theme_fg_color, 0.1); }
    .form-row button.quiet:disabled { opacity: 0.5; }
    .form-row button.verify-again { min-height: 24px; padding: 0 8px; color: @listwright_accent; font-size: 0.87em; }

    .form-row .matches { margin: 4px -8px 0; }
    .form-row .matches > button, .form-row .segments > button { padding: 0 8px; }
    .form-row .segments { margin-top: 5px; padding: 2px; border-radius: 10px; background: alpha(@theme_fg_color, 0.08); }
    .form-row .segments > button:checked, .form-row .matches > button.highlighted, .form-month button.quiet.chosen {
      background: @listwright_accent_fill; color: @theme_selected_fg_color;
    }
    .form-row .segments > button:checked:focus:focus-visible { outline-color: currentColor; outline-offset: -4px; }

    .form-month .month { font-weight: bold; }
    .form-month .weekday { opacity: 0.8; font-size: 0.87em; }
    .form-month grid > button.quiet { min-width: 36px; }
    .form-month button.cursor { outline: 2px solid alpha(@listwright_accent, 0.75); outline-offset: -2px; }
    """)

  static func install() { installation }
}
#endif
