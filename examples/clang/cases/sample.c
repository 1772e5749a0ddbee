// What targets pass differently: structs, and narrow and wide integers.
#include <stddef.h>
#include <stdint.h>

struct point {
  double x, y;
};

struct packet {
  uint8_t tag;
  int64_t payload[3];
};

static const char greeting[] = "hello";
int calls;

struct point scale(struct point p, double by) {
  ++calls;
  return (struct point){p.x * by, p.y * by};
}

int64_t checksum(struct packet p) {
  int64_t sum = p.tag;
  for (size_t i = 0; i < 3; ++i)
    sum += p.payload[i];
  return sum;
}

short letter(unsigned char index) { return greeting[index % 5]; }
