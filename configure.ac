AC_PREREQ([2.69])
AC_INIT([cbc], [0.2.1])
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

CBC_SCHEME

AC_CONFIG_FILES([
  Makefile
  bench/Makefile
  plugin/Makefile
  runtime/Makefile
  testsuite/Makefile
  testsuite/site.exp
])
AC_OUTPUT
