// Where GDK keeps the fields of its events. It has no public way to make one, and the tests need those of devices
// that Xvfb lacks. They read each event back through GDK's getters, so a version that moves a field fails them.
#pragma once

typedef struct {
  void *type_class;
  int references;
  unsigned type;
  void *surface;
  void *device;
  unsigned time;
  unsigned short flags;
} EventFields;

// A motion event has these too, up to the axes.
typedef struct {
  EventFields event;
  unsigned state;
  double x, y;
  double *axes;
  void *sequence;
} TouchEventFields;

typedef struct {
  EventFields event;
  unsigned state;
  unsigned direction;
  double delta_x, delta_y;
  int is_stop;
  void *tool;
  void *history;
  unsigned unit;
} ScrollEventFields;
