/* A member that cannot have a register takes room in the area only once.  */
/* { dg-do compile } */
/* { dg-require x86_64 } */
/* { dg-options "-fplugin-arg-cbc-arg-area=48" } */

struct state
{
  long double x, y;
  int cells[4];
};

__code
takes (struct state state)
{
  goto takes (state);
}
