# _CBC_SCHEME_LIBRARY(HEADER, LIBRARY, FUNCTION, DEBIAN-PACKAGE)
# --------------------------------------------------------------
# Stop unless the compiler has HEADER, and LIBRARY with FUNCTION in it.
AC_DEFUN([_CBC_SCHEME_LIBRARY],
[cbc_found=no
AC_CHECK_HEADER([$1], [AC_CHECK_LIB([$2], [$3], [cbc_found=yes])], [], [ ])
AS_IF([test $cbc_found = no],
  [AC_MSG_ERROR([the Scheme needs lib$2: install the package $4, or give --disable-scheme])])
])

# CBC_CHECK_SCHEME
# ----------------
# Find what the Scheme needs.  This runs only if the Scheme is to be built.
AC_DEFUN([CBC_CHECK_SCHEME],
[_CBC_SCHEME_LIBRARY([gmp.h], [gmp], [__gmpz_roinit_n], [libgmp-dev])
_CBC_SCHEME_LIBRARY([unicase.h], [unistring], [u32_casefold], [libunistring-dev])
_CBC_SCHEME_LIBRARY([histedit.h], [edit], [el_wline], [libedit-dev])
AC_SUBST([SCHEME_LIBS], ["-lgmp -lunistring -lm"])
AC_SUBST([EDIT_LIBS], [-ledit])
])

# CBC_SCHEME_HOST
# ---------------
# Before LT_INIT: tell Libtool that the Scheme's library is for the machine
# that CBC_GCC compiles for, or a cross build would get no shared library.
AC_DEFUN([CBC_SCHEME_HOST],
[ac_cv_host=`$SHELL "$srcdir/build-aux/config.sub" "\`$CBC_GCC -dumpmachine\`"`
])
