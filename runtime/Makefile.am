# The Scheme.  The runtime is compiled once, into libruntime.la.  The bootstrap
# program is linked with it and makes the heap image; the command and the
# library are linked with both.

plugin = $(top_builddir)/plugin/cbc.so

AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)
# Pairing two stores to a frame in a vector register only delays them.
AM_CFLAGS = -std=gnu11 -fplugin=$(plugin) $(WARNING_FLAGS) -fvisibility=hidden \
  -fno-strict-aliasing -fno-math-errno -ffp-contract=off \
  -fno-tree-slp-vectorize

noinst_LTLIBRARIES = libruntime.la
libruntime_la_SOURCES = $(primitive_sources) \
  core/context.c core/context.h core/errors.c core/fields.h core/image.c \
  core/objects.c core/objects.h core/value.h \
  data/sequences.h \
  gc/heap.h gc/major.c gc/minor.c \
  io/labels.h io/lexer.c io/lexer.h io/ports.h \
  numbers/numbers.h \
  vm/code.c vm/code.h vm/fusions.def vm/liveness.c vm/machine.c vm/opcodes.def \
  vm/slow-paths.h vm/stack.c vm/stack.h vm/steps.h vm/steps-calls.h \
  vm/steps-continuations.h vm/steps-data.h vm/steps-numbers.h vm/steps-plain.h \
  vm/steps-variables.h vm/threading.c \
  host/embed.c host/embed.h host/functions.c host/values.c
libruntime_la_LIBADD = $(SCHEME_LIBS)

primitive_sources = core/symbols.c \
  data/bytevectors.c data/cells.c data/characters.c data/equal.c data/lists.c \
  data/pairs.c data/procedures.c data/records.c data/strings.c data/tables.c \
  data/vectors.c \
  gc/heap.c \
  io/files.c io/input.c io/labels.c io/output.c io/ports.c io/printer.c \
  io/reader.c io/system.c \
  numbers/arithmetic.c numbers/format.c numbers/integers.c numbers/parse.c \
  numbers/representation.c numbers/transcendental.c \
  vm/assemble.c vm/builtins.c vm/continuations.c

# In the order of loading.  The core is what the compiler needs to run.
core_files = lib/lists.scm lib/control.scm lib/errors.scm lib/places.scm \
  lib/reports.scm \
  compiler/dictionaries.scm compiler/tree.scm compiler/letrec.scm \
  compiler/scopes.scm compiler/syntax-errors.scm compiler/expand.scm \
  compiler/forms.scm compiler/bindings.scm compiler/quasiquote.scm \
  compiler/records.scm compiler/rules.scm compiler/emit.scm compiler/plain.scm \
  compiler/plans.scm compiler/optimise.scm compiler/branches.scm \
  compiler/primitives.scm compiler/calls.scm compiler/inline.scm \
  compiler/traversals.scm compiler/evaluate.scm
library_files = lib/syntax.scm lib/promises.scm lib/escapes.scm \
  lib/delimited.scm lib/numbers.scm lib/sequences.scm lib/ports.scm \
  lib/srfi-1.scm lib/srfi-69.scm lib/sources.scm lib/features.scm \
  lib/libraries.scm lib/programs.scm lib/listings.scm lib/repl.scm lib/host.scm \
  lib/exports.scm
boot_files = boot/macros.scm $(core_files) boot/build.scm

noinst_PROGRAMS = bootstrap
bootstrap_SOURCES = boot/bootstrap.c
bootstrap_LDADD = libruntime.la

noinst_LTLIBRARIES += libimage.la
libimage_la_SOURCES = host/create.c
nodist_libimage_la_SOURCES = image.c

bin_PROGRAMS = cbc-scheme
cbc_scheme_SOURCES = host/main.c host/terminal.c host/terminal.h
cbc_scheme_LDADD = libimage.la libruntime.la $(EDIT_LIBS)

lib_LTLIBRARIES = libcbc-scheme.la
libcbc_scheme_la_SOURCES =
libcbc_scheme_la_LIBADD = libimage.la libruntime.la
libcbc_scheme_la_LDFLAGS = -version-info 0:0:0 -no-undefined
include_HEADERS = host/cbc-scheme.h

# Libtool would drop the option, which a link with -flto needs.
AM_LDFLAGS = -Wc,-fplugin=$(plugin)
libcbc_scheme_la_LDFLAGS += $(AM_LDFLAGS)

pkgconfigdir = $(libdir)/pkgconfig
man1_MANS = $(top_srcdir)/doc/cbc-scheme.1

BUILT_SOURCES = primitives.def
CLEANFILES = primitives.def image.c
EXTRA_DIST = .clang-format $(boot_files) $(library_files) host/cbc-scheme.pc.in

$(libruntime_la_OBJECTS) $(libimage_la_OBJECTS) $(bootstrap_OBJECTS) \
  $(cbc_scheme_OBJECTS): $(plugin)
vm/builtins.lo: primitives.def

primitives.def: $(primitive_sources)
	$(AM_V_GEN)(cd $(srcdir) && cat $(primitive_sources)) \
	  | sed -n 's/^PRIMITIVE \(([^)]*)\).*/DEFINED \1/p' >$@.tmp && mv $@.tmp $@

image.c: bootstrap$(EXEEXT) $(boot_files) $(library_files)
	$(AM_V_GEN)$(RUNNER) ./bootstrap$(EXEEXT) $@.tmp \
	  $(addprefix $(srcdir)/,$(boot_files)) -- \
	  $(addprefix $(srcdir)/,$(library_files)) && mv $@.tmp $@

# Other builds of the command, from the same image.
c_sources = $(addprefix $(srcdir)/,$(filter %.c,$(libruntime_la_SOURCES) \
  $(libimage_la_SOURCES) $(cbc_scheme_SOURCES))) image.c
variants = cbc-scheme-sanitized cbc-scheme-platform
CLEANFILES += $(variants)
cbc-scheme-sanitized: variant_flags = -O1 -fsanitize=address,undefined \
  -fno-sanitize-recover=all
cbc-scheme-platform: variant_flags = -fplugin-arg-cbc-convention=platform
$(variants): cbc-scheme$(EXEEXT)
	$(AM_V_CCLD)$(COMPILE) $(variant_flags) $(LDFLAGS) -o $@ $(c_sources) \
	  $(SCHEME_LIBS) $(EDIT_LIBS)

.PHONY: check-sanitized check-platform
check-sanitized check-platform: check-%: cbc-scheme-% all
	CBC_SCHEME='$(abs_builddir)/$<' $(MAKE) $(AM_MAKEFLAGS) \
	  -C $(top_builddir)/testsuite check TOPICS=scheme RESULTS=results-$*

# Written when it is installed, since `make install' may be given a prefix.  A
# host gets a run path unless the loader is sure to look in libdir.
run_path = $(if $(filter /lib% /usr/lib%,$(firstword $(libdir))),,$(run_path_flag))
run_path_flag = -Wl,-rpath,"$${libdir}"
install-data-local:
	$(MKDIR_P) "$(DESTDIR)$(pkgconfigdir)"
	{ printf '%s\n' 'includedir=$(includedir)' 'libdir=$(libdir)' \
	    'run_path=$(run_path)' 'version=$(VERSION)'; \
	  cat $(srcdir)/host/cbc-scheme.pc.in; } \
	  >"$(DESTDIR)$(pkgconfigdir)/cbc-scheme.pc"
	chmod 644 "$(DESTDIR)$(pkgconfigdir)/cbc-scheme.pc"

uninstall-local:
	rm -f "$(DESTDIR)$(pkgconfigdir)/cbc-scheme.pc"
