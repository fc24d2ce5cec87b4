AC_PREREQ([2.69])
AC_INIT([cbc], [0.1.0])
AC_CONFIG_SRCDIR([plugin/plugin.cc])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

dnl CXX comes first, so that Autoconf's test of whether programs run applies
dnl to it: the plugin runs on this machine even if CC is a cross compiler.
CBC_PROG_CXX
CBC_PROG_GCC
CBC_PLUGIN_HEADERS
CBC_PLUGIN_DIRECTORY
CBC_TARGET
CBC_SCHEME_HOST
LT_INIT([disable-static])

AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [make the compilers' warnings errors])])
WARNING_FLAGS="-Wall -Wextra"
AS_IF([test "$enable_werror" = yes], [WARNING_FLAGS="$WARNING_FLAGS -Werror"])
AC_SUBST([WARNING_FLAGS])

AC_ARG_ENABLE([scheme],
  [AS_HELP_STRING([--disable-scheme], [do not build the Scheme])])
AS_IF([test "$enable_scheme" = no],
        [scheme_obstacle="--disable-scheme was given"],
      [test "$cbc_programs_run" = no],
        [scheme_obstacle="programs made by $CBC_GCC do not run here (set RUNNER to an emulator)"],
      [test "$CBC_GCC_MAJOR" -lt 7],
        [scheme_obstacle="it needs GCC 7 or later"],
      [! $CBC_GCC $CFLAGS -dM -E - </dev/null | grep -q '__SIZEOF_POINTER__ 8'],
        [scheme_obstacle="it needs a 64-bit target"],
      [scheme_obstacle=])
AS_IF([test -z "$scheme_obstacle"],
  [BUILD_SCHEME=yes
   CBC_CHECK_SCHEME],
  [BUILD_SCHEME=no
   AC_MSG_NOTICE([skipping the Scheme: $scheme_obstacle])])
AC_SUBST([BUILD_SCHEME])
AM_CONDITIONAL([BUILD_SCHEME], [test "$BUILD_SCHEME" = yes])

AC_CONFIG_FILES([
  Makefile
  bench/Makefile
  plugin/Makefile
  runtime/Makefile
  testsuite/Makefile
  testsuite/site.exp
])
AC_OUTPUT
