# Each command first installs the Debian packages that it needs and that are missing.

.PHONY: run screenshots gallery quick test test-library test-uikit test-ios test-install test-released lint format bench soak docs
.NOTPARALLEL:

# A change of flags builds everything again, so every debug build here has the same. STRICT= lets a warning pass.
# With the manifest cached, a nested package misses a file that has been added to the library.
STRICT = -Xswiftc -warnings-as-errors
FLAGS = $(STRICT) --disable-build-manifest-caching
# Under Scripts/with-gtk, only what imports GTK is built again.
LINK_GTK = $(if $(LISTWRIGHT_GTK_LIBRARIES),-Xlinker -rpath -Xlinker '$(LISTWRIGHT_GTK_LIBRARIES)')
LIBRARY = --traits GTK $(FLAGS) $(LINK_GTK)
UIKIT = --package-path Tests/UIKitChecks $(FLAGS)
EXAMPLES = --package-path Examples $(FLAGS) --disable-index-store $(LINK_GTK)
SWIFT_FILES = find . -name .build -prune -o -type f -name '*.swift' -print0
CHECK_FORMAT = $(SWIFT_FILES) | xargs -0 swift format lint --strict --parallel

# Opens the gallery. SCREEN=name picks the first screen, and THEME=light or THEME=dark the colours.
CONFIGURATION = release
# A warning from a newer compiler must not keep anyone from the gallery or the benchmarks.
run screenshots gallery bench soak-limits: STRICT =
GALLERY = Examples/.build/$(CONFIGURATION)/Gallery $(SCREEN) $(addprefix --,$(THEME))
ifneq ($(DISPLAY)$(WAYLAND_DISPLAY),)
run: gallery
	$(GALLERY)
else
run: screenshots
	@echo "There is no display, so the screens were drawn under Xvfb. The pictures are in $(OUT)."
endif

# Writes OUT/<screen>.png for each screen, or for SCREEN. A warning from GTK fails it.
OUT = .build/screenshots
screenshots: gallery
	@Scripts/install-packages display
	@G_DEBUG=fatal-warnings GTK_A11Y=none Scripts/with-display $(GALLERY) --screenshots '$(OUT)'

gallery:
	@Scripts/install-packages build fonts
	swift build $(EXAMPLES) -c $(CONFIGURATION) --product Gallery

ONLY = $(if $(FILTER),--filter '$(FILTER)')

# The format and the portable tests. Only the window tests use XCTest. The tests keep to the main thread, so the model
# tests, which take half the time, run in a second process.
PORTABLE_TESTS = swift test $(LIBRARY) --skip-build --ignore-lock --disable-xctest --quiet
quick:
	@Scripts/install-packages build
	$(CHECK_FORMAT)
	swift build $(LIBRARY) --build-tests
ifdef FILTER
	$(PORTABLE_TESTS) $(ONLY)
else
	$(PORTABLE_TESTS) --filter ModelTests & models=$$!; $(PORTABLE_TESTS) --skip ModelTests; rest=$$?; wait $$models && exit $$rest
endif

# Every test. FILTER=pattern picks some.
test: test-library test-uikit $(if $(FILTER),,test-mistakes test-released test-install)

# The library's tests, with those that drive a real window and the gallery.
test-library:
	@Scripts/install-packages build fonts display input
	swift build $(EXAMPLES) --product Gallery
	LISTWRIGHT_GALLERY='$(CURDIR)/Examples/.build/debug/Gallery' Scripts/with-display swift test $(LIBRARY) $(ONLY)

# The window tests on newer versions of GTK, and the input tests under Wayland. It needs micromamba.
# conda-forge builds GTK 4.12 for X11 only, so it cannot load Debian's module for IBus, which the Korean tests need.
.PHONY: test-desktops test-newest-gtk test-window test-wayland check-header
test-desktops:
	$(MAKE) test-wayland
	Scripts/with-gtk 4.12 $(MAKE) check-header test-window FILTER='ListwrightGTKTests\.(?!KoreanInput)'
	Scripts/with-gtk 4.22 $(MAKE) check-header test-window test-wayland

# The part of that which .ci/run has time for.
test-newest-gtk:
	Scripts/with-gtk 4.22 $(MAKE) check-header test-wayland

test-window: FILTER = ListwrightGTKTests
test-window: test-library

test-wayland: FILTER = ListwrightGTKTests\.(Desktop|Contract|Keyboard|Pointer|Reorder|Touch|Scrolling|Scroller|Wheel|Fling|StockCell|DesktopSelection)Tests
test-wayland:
	@Scripts/install-packages build fonts display input wayland
	Scripts/with-display Scripts/with-wayland swift test $(LIBRARY) $(ONLY)

# Swift hides the warnings in a system library's header, such as that of a deprecated call.
check-header:
	clang -fsyntax-only -Werror -x c /dev/null -include Sources/CListwrightGTK/CListwrightGTK.h \
	  $$(pkg-config --cflags gtk4)

# The iOS modules, the iOS examples and the samples of their guides, against stand-ins for UIKit and SwiftUI.
test-uikit:
	swift test $(UIKIT) $(ONLY)

# The same on a simulator, with UI tests of the gallery. It needs a Mac.
test-ios:
	@Scripts/test-ios

# What the compiler says about common mistakes.
.PHONY: test-mistakes
test-mistakes:
	@Scripts/install-packages build python
	swift build $(LIBRARY) --target ListwrightTesting
	swift build $(UIKIT) --target ListwrightSwiftUI
	Scripts/check-mistakes .build/debug/Modules Tests/UIKitChecks/.build/debug/Modules

# The samples and the starters of the latest release still compile.
RELEASE = 6c533f9
test-released:
	@Scripts/install-packages build python
	swift build $(LIBRARY) --build-tests
	swift build $(UIKIT) --build-tests
	Scripts/check-released '$(RELEASE)' .build/debug/Modules Tests/UIKitChecks/.build/debug/Modules

# A package that depends on this one by URL, and a copy of the GTK starter.
test-install:
	@Scripts/install-packages build fonts display input
	GTK_A11Y=none Scripts/with-display Scripts/check-install

# Checks the format of every Swift file, and builds every package with warnings as errors.
lint:
	@Scripts/install-packages build
	$(MAKE) check-header
	$(CHECK_FORMAT)
	swift build $(LIBRARY) --build-tests
	Scripts/check-layers .build/debug/Modules
	swift build $(UIKIT) --build-tests
	swift build $(EXAMPLES)

format:
	$(SWIFT_FILES) | xargs -0 swift format --in-place --parallel

# GROUPS="name ..." picks some of the tables. Those named here need a window.
WINDOW_GROUPS = gtk table keys models ticker lateness
BENCHMARKS = Examples/.build/release/ListwrightBenchmarks
bench:
ifneq ($(if $(GROUPS),$(filter-out $(WINDOW_GROUPS),$(GROUPS)),all),)
	swift build $(EXAMPLES) -c release --product ListwrightBenchmarks
	$(BENCHMARKS) $(filter-out $(WINDOW_GROUPS),$(GROUPS))
endif
ifneq ($(if $(GROUPS),$(filter $(WINDOW_GROUPS),$(GROUPS)),all),)
	@Scripts/install-packages build fonts display input
	swift build $(EXAMPLES) -c release --product GTKBenchmarks
	GTK_A11Y=none Scripts/with-display \
	  Examples/.build/release/GTKBenchmarks $(filter $(WINDOW_GROUPS),$(GROUPS))
endif

.PHONY: soak-model soak-limits soak-address
soak: soak-model soak-limits soak-address

STEPS = 1000000
soak-model:
	LISTWRIGHT_SOAK_STEPS=$(STEPS) swift test -c release --filter ModelTests

# The stated limits, in 4 GB and two minutes.
soak-limits:
	swift build $(EXAMPLES) -c release --product ListwrightBenchmarks
	ulimit -v 4000000 && timeout 120 $(BENCHMARKS) limits

# The core's tests and the GTK host's under AddressSanitizer, which also looks for leaks. The GL driver leaks, so it is off.
# GTK 4.8 leaks when AT-SPI counts a widget's actions, its streams between X11 clients leak, and IBus's module leaks a main
# loop for each key. No suppression can name those, so the tests that meet them are checked for everything but leaks.
LEAKS_IN_GTK = testARowsActionsCanBePerformed|testAMenuHasChecks|testAssistiveTechnologiesSeeATable|GTKTests\.(DragOut|OtherAppDrag|KoreanInput)Tests
WITH_SANITIZER = G_SLICE=always-malloc GDK_DEBUG=gl-disable Scripts/with-display \
  swift test --traits GTK --sanitize address --scratch-path .build/asan
soak-address: export LSAN_OPTIONS = suppressions=$(CURDIR)/Scripts/known-leaks:print_suppressions=0
soak-address:
	@Scripts/install-packages build fonts display input
	$(WITH_SANITIZER) --skip '$(LEAKS_IN_GTK)' $(ONLY)
	ASAN_OPTIONS=detect_leaks=0 $(WITH_SANITIZER) --filter '$(LEAKS_IN_GTK)'

# The DocC reference.
docs:
	@Scripts/install-packages build
	Scripts/build-docs .build/docs
