#pragma once

#include <glib-unix.h>
#include <gtk/gtk.h>
#include <sys/syscall.h>
#include <unistd.h>

// The hooks through which Foundation's run loop serves the main queue. libdispatch exports them, but its
// public headers leave them out.
extern int _dispatch_get_main_queue_handle_4CF(void);
extern void _dispatch_main_queue_callback_4CF(void *message);

// Everything that differs between versions of GTK and GLib is here, so that the Swift code is the same for all.

static inline void listwright_load_css(GtkCssProvider *provider, const char *css) {
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_css_provider_load_from_string(provider, css);
#else
  gtk_css_provider_load_from_data(provider, css, -1);
#endif
}

// Whether GTK_DEBUG=touchscreen has GTK take the mouse for a finger. GTK 4.12 removed that flag, and 4.20
// gave its name and its bit to one that only shows the handles of text fields.
static inline gboolean listwright_mouse_is_finger(void) {
#if GTK_CHECK_VERSION(4, 12, 0)
  return FALSE;
#else
  return gtk_get_minor_version() < 12 && (gtk_get_debug_flags() & GTK_DEBUG_TOUCHSCREEN) != 0;
#endif
}

// Whether the desktop has said that a window cannot be seen. Wayland never calls a window minimised, but from
// GTK 4.12 it can call it suspended.
static inline gboolean listwright_is_out_of_sight(GdkToplevel *window) {
  GdkToplevelState hidden = GDK_TOPLEVEL_STATE_MINIMIZED;
#if GTK_CHECK_VERSION(4, 12, 0)
  hidden |= GDK_TOPLEVEL_STATE_SUSPENDED;
#endif
  return (gdk_toplevel_get_state(window) & hidden) != 0;
}

static inline gboolean listwright_is_in_foreground(GdkToplevel *window) {
  return (gdk_toplevel_get_state(window) & GDK_TOPLEVEL_STATE_FOCUSED) != 0;
}

// Whether the user wants less motion. From GTK 4.22 the desktop says so in a setting of its own, where 0 means no preference.
// It is looked up, since the GTK that runs may be newer than the one that was built with.
static inline gboolean listwright_reduces_motion(gpointer settings) {
  const char *wish = "gtk-interface-reduced-motion";
  gboolean animates = TRUE;
  int reduces = 0;
  g_object_get(settings, "gtk-enable-animations", &animates, NULL);
  if (g_object_class_find_property(G_OBJECT_GET_CLASS(settings), wish)) g_object_get(settings, wish, &reduces, NULL);
  return !animates || reduces != 0;
}

// Asks for the dark or the light variant of the theme, whatever the desktop prefers.
static inline void listwright_set_dark(GtkSettings *settings, gboolean is_dark) {
#if GTK_CHECK_VERSION(4, 20, 0)
  g_object_set(settings, "gtk-interface-color-scheme",
               is_dark ? GTK_INTERFACE_COLOR_SCHEME_DARK : GTK_INTERFACE_COLOR_SCHEME_LIGHT, NULL);
#else
  g_object_set(settings, "gtk-application-prefer-dark-theme", is_dark, NULL);
#endif
}

#if GTK_CHECK_VERSION(4, 20, 0)
static inline gboolean listwright_scheme_to_flag(GBinding *binding, const GValue *from, GValue *to, gpointer data) {
  g_value_set_boolean(to, g_value_get_enum(from) == GTK_INTERFACE_COLOR_SCHEME_DARK);
  return TRUE;
}

static inline gboolean listwright_flag_to_scheme(GBinding *binding, const GValue *from, GValue *to, gpointer data) {
  g_value_set_enum(to, g_value_get_boolean(from) ? GTK_INTERFACE_COLOR_SCHEME_DARK : GTK_INTERFACE_COLOR_SCHEME_LIGHT);
  return TRUE;
}
#endif

// Ties a boolean property, both ways, to whether the theme's dark variant is in use.
static inline void listwright_bind_dark(GtkSettings *settings, gpointer object, const char *property) {
  GBindingFlags flags = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;
#if GTK_CHECK_VERSION(4, 20, 0)
  g_object_bind_property_full(settings, "gtk-interface-color-scheme", object, property, flags,
                              listwright_scheme_to_flag, listwright_flag_to_scheme, NULL, NULL);
#else
  g_object_bind_property(settings, "gtk-application-prefer-dark-theme", object, property, flags);
#endif
}

// The next two run their work in turn with painting. GLib serves only the most urgent sources that are
// ready, so endless work at a higher priority would stop the frames, and work at a lower one could wait for ever.
// They also keep GLib's flags out of Swift, which imports them under other names from newer versions.

static inline guint listwright_watch_readable(int descriptor, GUnixFDSourceFunc function) {
  return g_unix_fd_add_full(GDK_PRIORITY_REDRAW, descriptor, G_IO_IN, function, NULL, NULL);
}

static inline guint listwright_idle_add(GSourceFunc function, gpointer data) {
  return g_idle_add_full(GDK_PRIORITY_REDRAW, function, data, NULL);
}

// Swift imports neither macros nor variadic functions, so the ones that are needed are wrapped here.

static inline gboolean listwright_is_on_first_thread(void) {
  return syscall(SYS_gettid) == getpid();
}

static inline gboolean listwright_is_a(gpointer instance, GType type) {
  return G_TYPE_CHECK_INSTANCE_TYPE(instance, type);
}

// A closure with no marshaller yet, which the caller owns.
static inline GClosure *listwright_closure_new(void) {
  GClosure *closure = g_closure_ref(g_closure_new_simple(sizeof(GClosure), NULL));
  g_closure_sink(closure);
  return closure;
}

// Gives a signal its result, if it takes a boolean one or a drag action. The only action that is offered is a copy.
static inline void listwright_answer(GValue *result, gboolean value) {
  if (result && G_VALUE_HOLDS_BOOLEAN(result)) g_value_set_boolean(result, value);
  if (result && G_VALUE_HOLDS(result, GDK_TYPE_DRAG_ACTION)) g_value_set_flags(result, value ? GDK_ACTION_COPY : 0);
}

// The error by which a content provider has GTK convert one of the types that it does offer.
static inline void listwright_refuse_value(const GValue *value, GError **error) {
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "Cannot provide contents as %s", G_VALUE_TYPE_NAME(value));
}

static inline GType listwright_string_type(void) {
  return G_TYPE_STRING;
}

static inline void listwright_finish_drop(GdkDrop *drop, gboolean is_taken) {
  gdk_drop_finish(drop, is_taken ? GDK_ACTION_COPY : 0);
}

static inline GtkWidget *listwright_widget_new(GType type, GtkAccessibleRole role) {
  return g_object_new(type, "accessible-role", role, NULL);
}

static inline void listwright_set_boolean(gpointer object, const char *property, gboolean value) {
  g_object_set(object, property, value, NULL);
}

static inline void listwright_set_string(gpointer object, const char *property, const char *value) {
  g_object_set(object, property, value, NULL);
}

static inline int listwright_get_int(gpointer object, const char *property) {
  int value = 0;
  g_object_get(object, property, &value, NULL);
  return value;
}

static inline void listwright_set_int(gpointer object, const char *property, int value) {
  g_object_set(object, property, value, NULL);
}

static inline void listwright_emit(gpointer object, const char *signal) {
  g_signal_emit_by_name(object, signal);
}

static inline void listwright_describe_text(GtkWidget *widget, GtkAccessibleProperty property, const char *text) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), property, text, -1);
}

static inline void listwright_describe_flag(GtkWidget *widget, GtkAccessibleProperty property, gboolean value) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), property, value, -1);
}

static inline void listwright_describe_state(GtkWidget *widget, GtkAccessibleState state, gboolean value) {
  gtk_accessible_update_state(GTK_ACCESSIBLE(widget), state, value, -1);
}

static inline void listwright_describe_position(GtkWidget *widget, int position, int count) {
  gtk_accessible_update_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_POS_IN_SET, position,
                                 GTK_ACCESSIBLE_RELATION_SET_SIZE, count, -1);
}

static inline void listwright_describe_column(GtkWidget *widget, int position) {
  gtk_accessible_update_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_COL_INDEX, position, -1);
}

static inline void listwright_describe_sort(GtkWidget *widget, GtkAccessibleSort sort) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_SORT, sort, -1);
}

static inline GdkRGBA listwright_text_color(GtkWidget *widget) {
  GdkRGBA color;
#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color(widget, &color);
#else
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
#endif
  return color;
}

// The theme's colour for a selection. GTK has deprecated this call, and has no other that reads a named colour.
static inline GdkRGBA listwright_accent_color(GtkWidget *widget) {
  GdkRGBA color = listwright_text_color(widget);
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), "theme_selected_bg_color", &color);
  G_GNUC_END_IGNORE_DEPRECATIONS
  return color;
}

// Whether a container holds a widget in its "child" property, as a scrolled window does.
static inline gboolean listwright_is_only_child(GtkWidget *parent, GtkWidget *widget) {
  GParamSpec *property = g_object_class_find_property(G_OBJECT_GET_CLASS(parent), "child");
  if (property == NULL || property->value_type != GTK_TYPE_WIDGET) return FALSE;
  GtkWidget *child = NULL;
  g_object_get(parent, "child", &child, NULL);
  if (child != NULL) g_object_unref(child);
  return child == widget;
}

static inline void listwright_set_child(GtkWidget *parent, GtkWidget *child) {
  g_object_set(parent, "child", child, NULL);
}
