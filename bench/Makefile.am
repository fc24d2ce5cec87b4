#   make bench                       the CbC kernels
#   make bench SUITE=compiling       another directory that has a suite.py
#   make bench BENCH_FLAGS=--help    the suite's options

SUITE = kernels

EXTRA_DIST = run.py runner \
  $(patsubst $(srcdir)/%/suite.py,%,$(wildcard $(srcdir)/*/suite.py))

.PHONY: bench
bench:
	@python3 -B '$(srcdir)/run.py' $(SUITE) --gcc='$(CBC_GCC)' \
	  --top-builddir='$(top_builddir)' $(BENCH_FLAGS)

clean-local:
	rm -rf work

dist-hook:
	find $(distdir) -name __pycache__ -prune -exec rm -rf {} +
