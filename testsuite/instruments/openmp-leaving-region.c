/* A goto cannot leave a parallel region, as no branch can.  */
/* { dg-require -fopenmp } */
/* { dg-options "-fopenmp" } */

__code next (void);

__code
leaves (void)
{
#pragma omp parallel
  goto next (); /* { dg-error "OpenMP|region|structured block" } */
}
