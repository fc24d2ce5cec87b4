#include "hooks.h"

namespace cbc
{

static const char *plugin_name;

/* The options that are overridden, with their own values, latest first.  */
static std::vector<std::pair<int *, int>> overridden;

void
set_up_hooks (const char *name)
{
  plugin_name = name;
  on_event (PLUGIN_ALL_PASSES_END, [] (void *) {
    for (auto [option, value] : std::exchange (overridden, {}))
      *option = value;
  });
}

void
override_for_function (int *option, int value)
{
  if (option)
    overridden.emplace (overridden.begin (), option,
                        std::exchange (*option, value));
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
