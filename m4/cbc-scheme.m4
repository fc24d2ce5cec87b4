# _CBC_SCHEME_LIBRARY(HEADER, LIBRARY, FUNCTION, DEBIAN-PACKAGE)
# --------------------------------------------------------------
# Stop unless the compiler has HEADER, and LIBRARY with FUNCTION in it.
AC_DEFUN([_CBC_SCHEME_LIBRARY],
[cbc_found=no
AC_CHECK_HEADER([$1], [AC_CHECK_LIB([$2], [$3], [cbc_found=yes])], [], [ ])
AS_IF([test $cbc_found = no],
  [AC_MSG_ERROR([the Scheme needs lib$2: install the package $4, or give --disable-scheme])])
])

# _CBC_SCHEME_NEEDS
# -----------------
# Stop unless the Scheme can be built and installed.
AC_DEFUN([_CBC_SCHEME_NEEDS],
[AS_CASE([$prefix$exec_prefix$libdir], [*[[\ \'\&\|\;\(\)]]*],
  [AC_MSG_ERROR([Libtool cannot install the Scheme under a name with a space or any of '&|;(); choose another, or give --disable-scheme])])
_CBC_SCHEME_LIBRARY([gmp.h], [gmp], [__gmpz_roinit_n], [libgmp-dev])
_CBC_SCHEME_LIBRARY([unicase.h], [unistring], [u32_casefold], [libunistring-dev])
_CBC_SCHEME_LIBRARY([histedit.h], [edit], [el_wline], [libedit-dev])
AC_SUBST([SCHEME_LIBS], ["-lgmp -lunistring -lm"])
AC_SUBST([EDIT_LIBS], [-ledit])
])

# CBC_SCHEME
# ----------
# Set BUILD_SCHEME to whether the Scheme is wanted and suits this GCC.
AC_DEFUN([CBC_SCHEME],
[AC_ARG_ENABLE([scheme],
  [AS_HELP_STRING([--disable-scheme], [do not build the Scheme])])
AS_IF([test "$enable_scheme" = no],
        [cbc_obstacle="--disable-scheme was given"],
      [test "$cbc_programs_run" = no],
        [cbc_obstacle="programs made by $CBC_GCC do not run here (set RUNNER to an emulator)"],
      [test "$CBC_GCC_MAJOR" -lt 7],
        [cbc_obstacle="it needs GCC 7 or later"],
      [! $CBC_GCC $CFLAGS -dM -E - </dev/null | grep -q '__SIZEOF_POINTER__ 8'],
        [cbc_obstacle="it needs a 64-bit target"],
      [cbc_obstacle=])
AS_IF([test -z "$cbc_obstacle"],
  [BUILD_SCHEME=yes
   _CBC_SCHEME_NEEDS],
  [BUILD_SCHEME=no
   AC_MSG_NOTICE([skipping the Scheme: $cbc_obstacle])])
AC_SUBST([BUILD_SCHEME])
AM_CONDITIONAL([BUILD_SCHEME], [test "$BUILD_SCHEME" = yes])
])

# CBC_SCHEME_HOST
# ---------------
# Before LT_INIT: tell Libtool that the Scheme's library is for the machine
# that CBC_GCC compiles for, or a cross build would get no shared library.
AC_DEFUN([CBC_SCHEME_HOST],
[ac_cv_host=`$SHELL "$srcdir/build-aux/config.sub" "\`$CBC_GCC -dumpmachine\`"`
])
