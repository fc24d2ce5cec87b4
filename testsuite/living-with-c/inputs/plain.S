/* Assembly goes through the preprocessor too.  */
	goto next(1)
	.long __return, __environment, __code
