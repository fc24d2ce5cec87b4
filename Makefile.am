ACLOCAL_AMFLAGS = -I m4

SUBDIRS = plugin .
if BUILD_SCHEME
SUBDIRS += runtime
endif
SUBDIRS += bench testsuite

EXTRA_DIST = .ci .clang-format .clang-tidy build-aux/install-packages doc \
  examples NEWS quickstart README.md ruff.toml
CLEANFILES =

gcc_version = $(CBC_GCC_MAJOR).$(CBC_GCC_MINOR)

# $(call renamed,NAME): NAME after --program-suffix and the like.
renamed = $(shell echo $(1) | sed '$(transform)')

# $(call fill_in,PLUGIN_DIRECTORY,SPECS_DIRECTORY): a filter for templates.
# Like Automake's rules, these and the templates put names in double quotes.
replace = -e "s|@$(1)@|$(subst |,\|,$(subst &,\&,$(2)))|g"
fill_in = sed $(call replace,plugin,$(1)/cbc.so) \
  $(call replace,specs,$(2)/cbc.specs) $(call replace,gcc,$(CBC_GCC)) \
  $(call replace,gcc_machine,$(CBC_GCC_MACHINE)) \
  $(call replace,gcc_version,$(gcc_version)) $(call replace,version,$(VERSION))

# $(call install_filled,TEMPLATE,FILE,MODE)
install_filled = file="$(DESTDIR)$(2)" && $(MKDIR_P) "$${file%/*}" \
  && rm -f "$$file" \
  && $(call fill_in,$(plugindir),$(plugindir)) $(srcdir)/$(1) >"$$file" \
  && chmod $(3) "$$file"

include driver/local.am
include packaging/local.am

install-exec-local: install-cbcc
install-data-local: install-packaging
uninstall-local: uninstall-cbcc uninstall-packaging

# Our own directories go too, unless another GCC's copy is in them.
uninstall-hook:
	for directory in "$(DESTDIR)$(pkglibdir)" "$(DESTDIR)$(pkgdatadir)"; do \
	  test ! -d "$$directory" || find "$$directory" -type d -empty -delete || exit; \
	done

.PHONY: bench
bench: all
	$(MAKE) $(AM_MAKEFLAGS) -C bench bench
