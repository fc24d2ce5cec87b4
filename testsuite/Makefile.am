# A topic is a directory that holds .exp files.  Each topic gets a runtest of
# its own, working in results/TOPIC, so that `make -j check' runs several.
#
#   make check TOPICS='goto segments'    some topics
#   make check TEST_FLAGS=-m32           more flags for every compilation
#   make check LEVELS='-O0 -O2'          fewer optimisation levels
#   make check ONLY='rule06-*'           some of the topics' programs

topics_of = $(sort $(notdir $(patsubst %/,%,$(dir $(wildcard $(1))))))
all_topics = $(call topics_of,$(srcdir)/*/*.exp)
TOPICS = $(filter-out config lib %installed,$(all_topics))
LEVELS = -O0 -O1 -O2 -O3 -Os
ONLY = *
RESULTS = results

EXTRA_DIST = check-compilers check-install run-topic summarize \
  $(filter-out results%,$(call topics_of,$(srcdir)/*/*))

check-local: $(TOPICS:%=topic-%)
	@$(srcdir)/summarize $(TOPICS:%=$(RESULTS)/%/cbc.sum)

# The topics named *installed run only here, and these others run again.
installed_topics = $(filter %installed debugging driver editors loading,$(all_topics))
renamed = `echo $(1) | sed '$(transform)'`
installed_settings = INSTALLED yes CBC_PLUGIN "$(plugindir)/cbc.so" \
  CBCC "$(bindir)/$(call renamed,cbcc)" MODULE_NAME "$(call renamed,cbc)" \
  SCHEME_NAME "$(call renamed,cbc-scheme)" \
  CLANGD_HEADER "$(pkgdatadir)/clangd.h" PREFIX "$(prefix)" BINDIR "$(bindir)" \
  LIBDIR "$(libdir)" DATADIR "$(datadir)" MANDIR "$(mandir)"

installcheck-local:
	@$(MAKE) $(AM_MAKEFLAGS) check-local TOPICS='$(installed_topics)' INSTALLED=yes

topic-%: site.exp
	@echo '  TEST     $*'
	@$(srcdir)/run-topic '$*' '$(RESULTS)/$*' TEST_FLAGS '$(TEST_FLAGS)' \
	  ONLY '$(ONLY)' OPTIMIZATION_LEVELS '$(LEVELS)' \
	  $(if $(INSTALLED),$(installed_settings))

include $(srcdir)/tools/local.am

clean-local:
	rm -rf results results-*

dist-hook:
	find $(distdir) -name __pycache__ -prune -exec rm -rf {} +
