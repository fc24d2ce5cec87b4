CBC_FLAGS = $(shell pkg-config --cflags cbc)

factorial: factorial.c
	$(CC) $(CBC_FLAGS) $(CFLAGS) -o $@ factorial.c
