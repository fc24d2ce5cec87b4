/* A segment may copy a small struct member by member.  Every byte must arrive,
   the padding too, whatever the members are.  */
/* { dg-do run } */

#include "check.h"

#if __GNUC__ >= 6
#pragma GCC diagnostic ignored "-Wscalar-storage-order"
#endif

struct tagged
{
  int tag;
  union
  {
    long integer;
    double real;
  } as;
};

struct nested
{
  void *pointer;
  struct
  {
    short low, high;
  } halves;
  unsigned first : 3, second : 9;
};

struct __attribute__ ((packed)) packed
{
  long word;
  int half;
};

#if __GNUC__ >= 6
#pragma scalar_storage_order big - endian
#endif
struct big_endian
{
  long word;
  int low, high;
};
#if __GNUC__ >= 6
#pragma scalar_storage_order default
#endif

static NEVER_INLINE void
number_bytes (void *object, size_t size)
{
  size_t i;
  for (i = 0; i < size; i++)
    ((unsigned char *)object)[i] = 255 - i;
}

#define TEST(name)                                                            \
  static OPAQUE __code copy_##name (struct name *to, const struct name *from) \
  {                                                                           \
    *to = *from;                                                              \
  }                                                                           \
                                                                              \
  static void test_##name (void)                                              \
  {                                                                           \
    struct name *three = calloc (3, sizeof *three);                           \
    struct name *zero = calloc (1, sizeof *zero);                             \
    number_bytes (three, sizeof *three);                                      \
    copy_##name (three + 1, three);                                           \
    copy_##name (three + 1, three + hide (1));                                \
    CHECK (memcmp (three + 1, three, sizeof *three) == 0);                    \
    CHECK (memcmp (three + 2, zero, sizeof *zero) == 0);                      \
    free (three);                                                             \
    free (zero);                                                              \
  }

TEST (tagged)
TEST (nested)
TEST (packed)
TEST (big_endian)

int
main (void)
{
  test_tagged ();
  test_nested ();
  test_packed ();
  test_big_endian ();
  return passed ();
}
