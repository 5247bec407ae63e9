#if GTK
/// The look of the stock rows, in the theme's colours.
///
/// The mixes and opacities keep enabled text at a contrast of 4.5 to 1 or more in GTK's light and dark themes.
@MainActor
enum FormStyle {
  private static let installation: Void = StyleSheet.addDefaults(
    """
    @define-color listwright_accent mix(shade(@theme_selected_bg_color, 1.3), @theme_text_color, 0.5);
    @define-color listwright_error mix(#ff5050, @theme_text_color, 0.36);
    .listwright-primary { color: @theme_fg_color; }
    .listwright-secondary { color: alpha(@theme_fg_color, 0.8); }
    .listwright-accent { color: @listwright_accent; }
    .listwright-destructive { color: @listwright_error; }

    .form-title { padding: 18px 16px 8px; font-weight: bold; }
    .form-note { padding: 8px 16px 10px; font-size: 0.87em; }
    .form-row { padding: 8px 16px; min-height: 32px; border-radius: inherit; }
    .form-row .subtitle, .form-row .message { font-size: 0.87em; }
    .form-row .message { margin-top: 3px; }
    .form-row:disabled { opacity: 0.55; }
    .form-row:disabled label:not(.message), .form-row:disabled entry { color: @theme_fg_color; }

    .form-row.field:focus-within { box-shadow: inset 0 0 0 2px alpha(@listwright_accent, 0.75); }
    .form-row.field.invalid:focus-within { box-shadow: inset 0 0 0 2px alpha(@listwright_error, 0.75); }
    .form-row.field entry {
      min-height: 24px; padding: 0; border: none; border-radius: 0; outline: none; background: none; box-shadow: none;
    }
    .form-row.field:not(:focus-within) entry selection { background: none; color: inherit; }
    .form-row.field entry placeholder { color: @theme_fg_color; opacity: 0.74; }
    .form-row scale { padding: 8px 6px; }
    .form-row dropdown > button, .form-row menubutton > button, .form-row .stepper > button {
      min-height: 30px; padding: 0 10px; border: none; border-radius: 8px; box-shadow: none; text-shadow: none;
      background: alpha(@theme_fg_color, 0.08);
    }
    .form-row .stepper > button { min-width: 16px; }
    .form-row dropdown > button:hover, .form-row menubutton > button:hover, .form-row .stepper > button:hover {
      background: alpha(@theme_fg_color, 0.14);
    }
    .form-row .stepper > button:disabled { opacity: 0.45; }
    .form-row .stepper { border-radius: 8px; }
    .form-row .stepper:focus:focus-visible { outline: 2px solid alpha(@listwright_accent, 0.75); outline-offset: 2px; }

    .form-row.action { padding: 0; }
    .form-row.action > button {
      min-height: 32px; padding: 8px 16px; border: none; border-radius: inherit; background: none;
      box-shadow: none; text-shadow: none; color: @listwright_accent; font-weight: bold;
    }
    .form-row.action > button.destructive { color: @listwright_error; }
    .form-row.action > button.prominent { background: @listwright_accent_fill; color: @theme_selected_fg_color; }
    .form-row.action > button.prominent:focus:focus-visible { outline-color: currentColor; outline-offset: -5px; }
    .form-row.action > button:hover { background-image: image(alpha(currentColor, 0.05)); }
    .form-row.action > button:active { background-image: image(alpha(currentColor, 0.08)); }
    .form-row.action > button.prominent:hover { background-image: image(alpha(black, 0.08)); }
    .form-row.action > button.prominent:active { background-image: image(alpha(black, 0.2)); }
    .form-row.action:disabled > button label { color: inherit; }
    """)

  static func install() {
    installation
    ControlStyle.install()
  }
}
#endif
