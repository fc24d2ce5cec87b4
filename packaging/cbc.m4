# cbc.m4 - find how to compile Continuation based C   -*- Autoconf -*-
# serial 2

# CBC_CHECK([ACTION-IF-FOUND], [ACTION-IF-NOT-FOUND])
# ---------------------------------------------------
# Find the flag with which CC compiles a segment: the user's CBC_CFLAGS, none
# (CC=cbcc), that of pkg-config's module cbc or, for GCC N, cbc-N, or
# -fplugin=cbc.  Stop configure by default if none works.  Substitute:
#   CBC_CFLAGS           for compiling, and for linking with CC
#   CBC_LIBTOOL_LDFLAGS  for linking through Libtool, which drops -fplugin
AC_DEFUN([CBC_CHECK],
[AC_REQUIRE([AC_PROG_CC])dnl
AC_ARG_VAR([CBC_CFLAGS], [C compiler flags that load the CbC plugin])dnl
AC_CHECK_TOOL([PKG_CONFIG], [pkg-config], [false])
AC_LANG_PUSH([C])
AC_CACHE_CHECK([for $CC option to accept CbC], [cbc_cv_flags],
[cbc_cv_flags=unsupported
dnl In a response file, as in a makefile, pkg-config's backslashes quote.
cbc_saved_CFLAGS=$CFLAGS
CFLAGS="$CFLAGS @conftest.flags"
cbc_major=`$CC -dumpversion 2>/dev/null | cut -d. -f1`
for cbc_flags in "$CBC_CFLAGS" "`$PKG_CONFIG --cflags cbc 2>/dev/null`" \
  "`$PKG_CONFIG --cflags cbc-$cbc_major 2>/dev/null`" -fplugin=cbc
do
  AS_ECHO(["$cbc_flags"]) >conftest.flags
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([[
__code finish (int status, __code (*ret) (int, void *), void *env);
__code finish (int status, __code (*ret) (int, void *), void *env)
{
  goto ret (status, env);
}
int main (void) { goto finish (0, __return, __environment); }
]])], [cbc_cv_flags=${cbc_flags:-none needed}; break])
  test -z "$CBC_CFLAGS" || break
done
rm -f conftest.flags
CFLAGS=$cbc_saved_CFLAGS])
AC_LANG_POP([C])
AS_CASE([$cbc_cv_flags],
  [unsupported|'none needed'], [CBC_CFLAGS=],
  [CBC_CFLAGS=$cbc_cv_flags])
AC_SUBST([CBC_LIBTOOL_LDFLAGS],
  [`AS_ECHO([" $CBC_CFLAGS"]) | sed 's/ -/ -Wc,-/g'`])dnl
AS_IF([test "$cbc_cv_flags" != unsupported], [$1],
  [m4_default([$2],
     [AC_MSG_ERROR([$CC cannot compile CbC; install the cbc plugin for it, or set CBC_CFLAGS])])])])
