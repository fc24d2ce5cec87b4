AUTOMAKE_OPTIONS = nostdinc

include $(srcdir)/sources.am

# The plugin is linked without Libtool, which is set up for the machine that
# CC compiles for, and which would hide cbc.so in a directory of its own.
noinst_PROGRAMS = cbc.so
plugin_DATA = cbc.so
cbc_so_SOURCES = $(plugin_sources)
cbc_so_LINK = $(CXX) -shared $(AM_CXXFLAGS) $(CXXFLAGS) $(quick_loading) \
  $(LDFLAGS) -o $@

# Binding the shared C++ library would add 5% to a small compilation.
quick_loading = -static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL

# Autoconf's PACKAGE_* macros clash with GCC's.
DEFS = -DCBC_VERSION='"$(VERSION)"'
AM_CPPFLAGS = -I$(srcdir) -isystem $(GCC_PLUGIN_DIR)/include
AM_CXXFLAGS = -std=gnu++17 -fno-rtti -fPIC -fvisibility=hidden $(WARNING_FLAGS)

# A traced program names the script that it finds beside the plugin.
plugin_DATA += cbc-gdb.py
EXTRA_DIST = debugging/cbc-gdb.py
CLEANFILES = cbc-gdb.py
cbc-gdb.py: debugging/cbc-gdb.py
	$(AM_V_GEN)cp $(srcdir)/debugging/cbc-gdb.py $@
