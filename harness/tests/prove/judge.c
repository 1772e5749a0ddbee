// Runs pairs of functions on many inputs, and prints the number of each pair
// whose results, calls or memory differ.
#include <stdio.h>
#include <string.h>

typedef int function(int, int, int *, int *);
extern function *const pairs[][2];
extern const int pair_count;

static int memory[24];
static unsigned calls, seed;

static int any(void) {
  static const int corners[] = {0,  1,  2,   3,   7,          8,
                                -1, -2, 255, 256, 0x7FFFFFFF, -0x7FFFFFFF - 1};
  seed = seed * 1664525 + 1013904223;
  return seed >> 30 ? corners[(seed >> 12) % 12] : (int)(seed * 2654435761U);
}

// It sees the memory, and changes it.
int use(int value) {
  for (int i = 0; i < 24; ++i)
    calls = (calls ^ memory[i]) * 16777619 + value;
  memory[8 + calls % 8] = any();
  return any();
}

int main(void) {
  for (int pair = 0; pair < pair_count; ++pair)
    for (unsigned input = 0; input < 500; ++input) {
      int seen[2][26];
      for (int side = 0; side < 2; ++side) {
        seed = input;
        calls = 0;
        for (int i = 0; i < 24; ++i)
          memory[i] = any();
        int a = any(), b = any();
        seen[side][24] =
            pairs[pair][side](a, b, memory + 8, memory + 5 + input % 8);
        seen[side][25] = (int)calls;
        memcpy(seen[side], memory, sizeof memory);
      }
      if (memcmp(seen[0], seen[1], sizeof seen[0]) != 0) {
        printf("%d\n", pair);
        break;
      }
    }
}
