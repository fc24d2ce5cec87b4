/* -fplugin-arg-cbc-graph=FILE.

   GCC compiles one source file at a time, so FILE has a section for each,
   which starts with a comment that names it.  A compilation replaces its own
   section and keeps the others.  A public function is the same node in every
   section; any other node has its section's number in its name.  */

#include "debugging/debugging.h"
#include "segment.h"

namespace cbc
{

namespace
{

constexpr char opening[] = "digraph cbc {\n"
                           "  node [fontname=Helvetica]\n"
                           "  edge [fontname=Helvetica, fontsize=9]\n";
constexpr char section_start[] = "  // Source: ";
constexpr char closing[] = "}\n";

constexpr char segment_look[] = "shape=box, style=rounded";
constexpr char c_function_look[] = "shape=box, style=filled";
constexpr char pointer_look[] = "shape=ellipse, style=dashed";

constexpr char direct_look[] = "";
constexpr char indirect_look[] = ", style=dashed, class=indirect";
constexpr char call_look[] = ", arrowhead=empty, style=dotted, class=call";

struct node
{
  /* Tells it from the unit's other nodes.  */
  std::string key;
  std::string label;
  const char *look;
  bool is_public;

  /* No label has a quote or a backslash: they are made of identifiers.  */
  std::string
  name (size_t section) const
  {
    return "\"" + key + (is_public ? "" : "." + std::to_string (section))
           + "\"";
  }
};

struct arrow
{
  size_t from, to;
  const char *look;

  bool
  operator<(const arrow &other) const
  {
    return std::make_pair (std::make_pair (from, to), std::string (look))
           < std::make_pair (std::make_pair (other.from, other.to),
                             std::string (other.look));
  }
};

std::vector<node> nodes;
std::map<std::string, size_t> node_numbers;
/* With the source lines that each stands for.  */
std::map<arrow, std::set<int>> arrows;

size_t
add_node (const node &added)
{
  auto [entry, is_new] = node_numbers.emplace (added.key, nodes.size ());
  if (is_new)
    nodes.push_back (added);
  return entry->second;
}

size_t
add_function (tree function)
{
  std::string key = name_of (function);
  if (!TREE_PUBLIC (function))
    for (tree outer = function; (outer = decl_function_context (outer));)
      key.insert (0, std::string (name_of (outer)) + ".");
  return add_node ({ key, name_of (function),
                     is_segment (function) ? segment_look : c_function_look,
                     TREE_PUBLIC (function) != 0 });
}

/* CALLEE is null if GCC has folded the call.  */
void
add_arrow (tree from, tree callee, location_t location, bool is_goto)
{
  arrow added = { add_function (from), 0, is_goto ? direct_look : call_look };
  std::string spelling = spell_target (callee);
  if (!callee)
    added.to = add_node ({ spelling, spelling, c_function_look, true });
  else if (tree function = named_function (callee))
    added.to = add_function (function);
  else
    {
      added.to = add_node ({ "*" + spelling, spelling, pointer_look, false });
      added.look = is_goto ? indirect_look : call_look;
    }
  arrows[added].insert (expand_location (location).line);
}

std::string
draw_unit (size_t section)
{
  std::string text;
  for (const node &each : nodes)
    text += "  " + each.name (section) + " [label=\"" + each.label + "\", "
            + each.look + "]\n";
  for (const auto &[each, lines] : arrows)
    {
      std::string label;
      for (int line : lines)
        label += (label.empty () ? " " : ", ") + std::to_string (line);
      text += "  " + nodes[each.from].name (section) + " -> "
              + nodes[each.to].name (section) + " [label=\"" + label + "\""
              + each.look + "]\n";
    }
  return text;
}

/* Return the first line of this unit's section.  */
std::string
heading ()
{
  std::unique_ptr<char, void (*) (void *)> path (
      lrealpath (main_input_filename), free);
  std::string line = section_start;
  for (const char *c = path.get (); *c; c++)
    {
      char escape[sizeof "%ff"];
      snprintf (escape, sizeof escape, "%%%02x",
                static_cast<unsigned char> (*c));
      line += ISPRINT (*c) && !strchr ("%\\", *c) ? std::string (1, *c)
                                                  : escape;
    }
  return line + "\n";
}

/* Return the sections of GRAPH; none unless we wrote it.  */
std::vector<std::string>
sections_of (const std::string &graph)
{
  std::vector<std::string> sections;
  size_t end = graph.rfind (std::string ("\n") + closing);
  if (graph.rfind (opening, 0) != 0 || end == std::string::npos)
    return sections;
  for (size_t start = strlen (opening), next; start <= end; start = next)
    {
      next = std::min (graph.find (std::string ("\n") + section_start, start),
                       end)
             + 1;
      sections.push_back (graph.substr (start, next - start));
    }
  return sections;
}

/* Return GRAPH with this unit's section brought up to date.  */
std::string
merge (const std::string &graph)
{
  std::vector<std::string> sections = sections_of (graph);
  std::string head = heading ();
  size_t own = 0;
  while (own < sections.size () && sections[own].rfind (head, 0) != 0)
    own++;
  sections.resize (std::max (sections.size (), own + 1));
  sections[own] = head + draw_unit (own + 1);

  std::string text = opening;
  for (const std::string &section : sections)
    text += section;
  return text + closing;
}

/* The lock is for `make -j'.  A pipe or a terminal is only written.  */
bool
update (FILE *file)
{
  int descriptor = fileno (file);
  struct stat status;
  if (fstat (descriptor, &status) != 0)
    return false;
  std::string graph;
  if (S_ISREG (status.st_mode))
    {
      if (lockf (descriptor, F_LOCK, 0) != 0 || fstat (descriptor, &status))
        return false;
      graph.resize (status.st_size);
      if (pread (descriptor, graph.data (), graph.size (), 0) != status.st_size
          || ftruncate (descriptor, 0) != 0)
        return false;
    }
  return fputs (merge (graph).c_str (), file) != EOF && fflush (file) == 0;
}

} // namespace

void
add_to_graph (const parsed_function &function)
{
  if (!settings ().graph_file)
    return;
  if (is_segment (function.decl))
    add_function (function.decl);
  std::set<tree> jumps;
  for (const goto_site &site : function.gotos)
    {
      add_arrow (function.decl, site.written_target, site.location, true);
      jumps.insert (site.call);
    }
  walk (DECL_SAVED_TREE (function.decl), [&] (tree &node) {
    if (is_segment_call (node) && !jumps.count (node))
      add_arrow (function.decl, CALL_EXPR_FN (node), EXPR_LOCATION (node),
                 false);
    return true;
  });
}

void
write_graph ()
{
  const char *name = settings ().graph_file;
  if (!name || seen_error ())
    return;
  FILE *file = fopen (name, "a+");
  if (!file || !update (file))
    error_at (UNKNOWN_LOCATION, "cannot write the graph to %qs: %m", name);
  if (file)
    fclose (file);
}

} // namespace cbc
