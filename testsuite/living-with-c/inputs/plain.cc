// C++ is left alone, with every word of CbC free for its own use.

#include <stdexcept>
#include <string>
#if __cplusplus >= 201103L
#include <system_error>
#endif

#ifdef __CBC__
#error "CbC is not active in C++"
#endif

int
sum (int __code, int __return, int __environment, int typedefrec)
{
  if (__code)
    goto done;
  throw std::runtime_error (std::string (__return, 'x'));
done:
  return __environment + typedefrec;
}
