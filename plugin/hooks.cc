#include "hooks.h"

namespace cbc
{

static const char *plugin_name;

void
set_plugin_name (const char *name)
{
  plugin_name = name;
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
