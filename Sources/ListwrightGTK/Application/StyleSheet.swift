#if GTK
import CListwrightGTK

/// GTK's CSS, applied to every window.
@MainActor
public enum StyleSheet {
  /// Adds rules, which override the theme's and Listwright's own. GTK logs those that it cannot parse.
  public static func add(_ css: String) {
    add(css, priority: GTK_STYLE_PROVIDER_PRIORITY_APPLICATION)
  }

  /// Adds rules of this library, which override the theme's and give way to the app's.
  static func addDefaults(_ css: String) {
    // GTK 4 installs the theme at the priority of settings.
    add(css, priority: GTK_STYLE_PROVIDER_PRIORITY_SETTINGS + 1)
  }

  private static func add(_ css: String, priority: Int32) {
    MainLoop.require()
    let provider: UnsafeMutablePointer<GtkCssProvider> = gtk_css_provider_new()
    listwright_load_css(provider, css.withoutNUL)
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), provider.opaque, guint(priority))
    g_object_unref(provider)
  }
}
#endif
