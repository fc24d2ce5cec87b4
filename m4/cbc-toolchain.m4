# The two compilers: CXX builds the plugin, and CC loads it.

# _CBC_CHOOSE_CXX
# ---------------
# Stop with the package's name, before AC_PROG_CXX stops without it.
AC_DEFUN([_CBC_CHOOSE_CXX],
[AC_CHECK_TOOLS([CXX], [g++ c++])
AS_IF([test -z "$CXX"],
  [AC_MSG_ERROR([no C++ compiler was found; install the package g++])])])

# CBC_PROG_CXX
# ------------
# Find a C++17 compiler for this machine.
AC_DEFUN([CBC_PROG_CXX],
[AC_REQUIRE([_CBC_CHOOSE_CXX])dnl
AC_REQUIRE([AC_PROG_CXX])dnl
AC_LANG_PUSH([C++])
AC_MSG_CHECKING([whether $CXX supports C++17])
cbc_saved_flags=$CXXFLAGS
CXXFLAGS="-std=gnu++17 $CXXFLAGS"
AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[#include <optional>]],
                                   [[std::optional<int> none;]])],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])
   AC_MSG_ERROR([the plugin is C++17; set CXX to a newer g++])])
CXXFLAGS=$cbc_saved_flags
AC_LANG_POP([C++])])

# _CBC_CHOOSE_GCC
# ---------------
# Set CBC_GCC, and CC, to the command that the user named.  Autoconf may add
# a -std option to CC later; CBC_GCC stays as it was given.
AC_DEFUN([_CBC_CHOOSE_GCC],
[AC_ARG_WITH([gcc],
  [AS_HELP_STRING([--with-gcc=COMMAND],
     [the GCC that loads the plugin @<:@CC, or gcc@:>@])],
  [AS_CASE([$withval],
     [yes|no|''], [AC_MSG_ERROR([--with-gcc needs a command, such as gcc-12])])
   CC=$withval])
: ${CC:=gcc}
AC_SUBST([CBC_GCC], [$CC])
AC_MSG_CHECKING([for the GCC that loads the plugin])
AS_IF([$CC -dumpmachine >/dev/null 2>&AS_MESSAGE_LOG_FD], [],
  [AC_MSG_RESULT([no])
   AC_MSG_ERROR([cannot run $CC; install the package gcc, or use --with-gcc])])
set x `echo __clang__ __GNUC__ __GNUC_MINOR__ | $CC -E -P -x c -`
AS_IF([test "$[2]" != __clang__ || test "$[3]" = __GNUC__],
  [AC_MSG_RESULT([no])
   AC_MSG_ERROR([$CC is not GCC; name one with --with-gcc])])
AC_SUBST([CBC_GCC_MAJOR], [$[3]])
AC_SUBST([CBC_GCC_MINOR], [$[4]])
AC_SUBST([CBC_GCC_MACHINE], [`$CC -dumpmachine`])
AC_MSG_RESULT([$CC ($CBC_GCC_MAJOR.$CBC_GCC_MINOR, $CBC_GCC_MACHINE)])
AS_VERSION_COMPARE([$CBC_GCC_MAJOR.$CBC_GCC_MINOR], [4.6],
  [AC_MSG_ERROR([GCC 4.6 or later is needed])])])

# CBC_PROG_GCC
# ------------
# Make CC the GCC that loads the plugin.  Set cbc_programs_run to whether its
# programs run here, directly or through RUNNER.
AC_DEFUN([CBC_PROG_GCC],
[AC_REQUIRE([_CBC_CHOOSE_GCC])dnl
AC_REQUIRE([AC_PROG_CC])dnl
AC_ARG_VAR([RUNNER], [command that runs a cross compiler's programs, such as
                      'qemu-aarch64 -L /usr/aarch64-linux-gnu'])dnl
AC_MSG_CHECKING([whether programs made by $CBC_GCC run here])
cbc_programs_run=no
AC_LINK_IFELSE([AC_LANG_PROGRAM],
  [AS_IF([($RUNNER ./conftest$EXEEXT) >&AS_MESSAGE_LOG_FD 2>&1],
     [cbc_programs_run=yes])])
AC_MSG_RESULT([$cbc_programs_run])
AS_IF([test -n "$RUNNER" && test "$cbc_programs_run" = no],
  [AC_MSG_ERROR([$RUNNER cannot run programs made by $CBC_GCC; see config.log])])
AS_IF([test -n "$RUNNER" || test "$cbc_programs_run" = no],
  [cross_compiling=yes])])

# CBC_PLUGIN_HEADERS
# ------------------
# Set GCC_PLUGIN_DIR to GCC's own directory of plugins, and check that the
# headers are in it.
AC_DEFUN([CBC_PLUGIN_HEADERS],
[AC_MSG_CHECKING([for the plugin headers of $CBC_GCC])
AC_SUBST([GCC_PLUGIN_DIR], [`$CBC_GCC -print-file-name=plugin`])
AS_IF([test -f "$GCC_PLUGIN_DIR/include/gcc-plugin.h"],
  [AC_MSG_RESULT([$GCC_PLUGIN_DIR/include])],
  [AC_MSG_RESULT([no])
   cbc_package=gcc-$CBC_GCC_MAJOR-plugin-dev
   AS_IF([test "$CBC_GCC_MACHINE" != "`$CXX -dumpmachine`"],
     [cbc_package=$cbc_package-`echo "$CBC_GCC_MACHINE" | tr _ -`])
   AC_MSG_ERROR([$CBC_GCC has no plugin headers; install the package $cbc_package])])
AC_LANG_PUSH([C++])
AC_CHECK_HEADER([gmp.h], [],
  [AC_MSG_ERROR([GCC's plugin headers need gmp.h; install the package libgmp-dev])],
  [/* Alone.  */])
AC_LANG_POP([C++])])

# CBC_PLUGIN_DIRECTORY
# --------------------
# Set plugindir.  A plugin fits one GCC only, so under a prefix the directory
# is named after that GCC, and several can be installed side by side.
AC_DEFUN([CBC_PLUGIN_DIRECTORY],
[AC_ARG_WITH([plugindir],
  [AS_HELP_STRING([--with-plugindir=DIR],
     [where to install the plugin @<:@GCC's own directory, or
      LIBDIR/cbc/MACHINE/VERSION if --prefix is given@:>@])],
  [AS_CASE([$withval], [/*|'$'*], [plugindir=$withval],
     [AC_MSG_ERROR([--with-plugindir needs an absolute directory name])])],
  [AS_IF([test "$prefix" = NONE],
     [plugindir=$GCC_PLUGIN_DIR],
     [plugindir='${libdir}'/cbc/$CBC_GCC_MACHINE/$CBC_GCC_MAJOR.$CBC_GCC_MINOR])])
AC_SUBST([plugindir])])

# CBC_TARGET
# ----------
# Choose the files of plugin/target/, and say what this GCC has to do without.
AC_DEFUN([CBC_TARGET],
[AS_CASE([$CBC_GCC_MACHINE],
  [x86_64-*|i?86-*], [cbc_target=x86],
  [aarch64-*], [cbc_target=aarch64],
  [cbc_target=other])
AS_IF([test $cbc_target = other],
        [AC_MSG_NOTICE([leaving out the register convention: $CBC_GCC_MACHINE has none])],
      [test "$CBC_GCC_MAJOR" -lt 7],
        [AC_MSG_NOTICE([leaving out the register convention: it needs GCC 7 or later])])
AS_VERSION_COMPARE([$CBC_GCC_MAJOR.$CBC_GCC_MINOR], [4.8],
  [AC_MSG_NOTICE([leaving out -flto and the sanitizers: they need GCC 4.8 or later])])
AM_CONDITIONAL([TARGET_X86], [test $cbc_target = x86])
AM_CONDITIONAL([TARGET_AARCH64], [test $cbc_target = aarch64])])
