ACLOCAL_AMFLAGS = -I m4

SUBDIRS = plugin
if BUILD_SCHEME
SUBDIRS += runtime
endif
SUBDIRS += bench testsuite

EXTRA_DIST = .clang-format

.PHONY: bench
bench: all
	$(MAKE) $(AM_MAKEFLAGS) -C bench bench
