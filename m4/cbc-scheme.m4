# CBC_CHECK_SCHEME
# ----------------
# Find what the Scheme needs.  This runs only if the Scheme is to be built.
AC_DEFUN([CBC_CHECK_SCHEME], [:])
