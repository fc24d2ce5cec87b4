"""CbC kernels, beside the same source under other compilers."""
