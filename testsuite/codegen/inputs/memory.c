struct node
{
  struct node *next;
};

struct context
{
  struct node *top, *free;
};

struct value
{
  union
  {
    long integer;
    double real;
  } as;
  long tag;
};

struct quad
{
  float x, y, z, w;
};

__code next (void *);

__code
pops (struct context *context)
{
  context->top = context->top->next;
  context->free--;
  goto next (context);
}

__code
adds_quads (struct quad *q)
{
  q[0] = (struct quad){ q[0].x + q[1].x, q[0].y + q[1].y, q[0].z + q[1].z,
                        q[0].w + q[1].w };
  goto next (q);
}

__code
copies_value (struct value *values)
{
  values[0] = values[1];
  goto next (values);
}

__code
copies_quad (struct quad *q)
{
  q[0] = q[1];
  goto next (q);
}

__code
adds_pairs (double *__restrict position, const double *__restrict speed)
{
  position[0] += speed[0];
  position[1] += speed[1];
  goto next (position);
}

struct frame
{
  long slots[40];
};

__code
clears_frame (struct frame *frame)
{
  *frame = (struct frame){ { 0 } };
  goto next (frame);
}

struct packet
{
  unsigned source, target;
  unsigned short port, length;
};

__code filters (struct packet);

void
logs_packet (const struct packet *given, struct packet *log)
{
  struct packet packet = *given;
  packet.length--;
  log[packet.port] = packet;
  filters (packet);
}
