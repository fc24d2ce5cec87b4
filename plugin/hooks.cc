#include "hooks.h"

namespace cbc
{

static const char *plugin_name;

namespace
{

struct overriding
{
  int *option;
  int own_value, value;
};

/* The earliest is first.  */
std::vector<overriding> overridden;

} // namespace

void
set_up_hooks (const char *name)
{
  plugin_name = name;
  /* A pass that visits another function may leave the options reloaded.  */
  on_event (PLUGIN_OVERRIDE_GATE, [] (void *) {
    for (const overriding &each : overridden)
      *each.option = each.value;
  });
  on_event (PLUGIN_ALL_PASSES_END, [] (void *) {
    for (; !overridden.empty (); overridden.pop_back ())
      *overridden.back ().option = overridden.back ().own_value;
  });
}

void
override_for_function (int *option, int value)
{
  if (option)
    overridden.push_back ({ option, std::exchange (*option, value), value });
}

void
on_event (plugin_event event, void (*handler) (void *))
{
  auto forward = [] (void *gcc_data, void *user_data) {
    reinterpret_cast<void (*) (void *)> (user_data) (gcc_data);
  };
  register_callback (plugin_name, event, forward,
                     reinterpret_cast<void *> (handler));
}

void
add_pass (compat::pass_kind kind, const char *name,
          pass_positioning_ops position, const char *neighbour,
          compat::pass_body body)
{
  register_pass_info info
      = { compat::make_pass (kind, name, body), neighbour, 1, position };
  register_callback (plugin_name, PLUGIN_PASS_MANAGER_SETUP, nullptr, &info);
}

} // namespace cbc
