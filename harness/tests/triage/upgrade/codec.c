// Ordinary arithmetic and control flow, for tests that edit optimised code.
typedef unsigned char byte;
extern void emit(int);

unsigned checksum(const byte *data, int count) {
  unsigned low = 1, high = 0;
  while (count-- > 0) {
    low = (low + *data++) % 65521;
    high = (high + low) % 65521;
  }
  return high << 16 | low;
}

unsigned scramble(unsigned state, unsigned key) {
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return state * key + 7;
}

int predict(int left, int up, int corner) {
  int guess = left + up - corner;
  int a = guess > left ? guess - left : left - guess;
  int b = guess > up ? guess - up : up - guess;
  int c = guess > corner ? guess - corner : corner - guess;
  return a <= b && a <= c ? left : b <= c ? up : corner;
}

int search(const int *sorted, int count, int wanted) {
  int low = 0, high = count;
  while (high - low > 0) {
    int middle = low + ((unsigned)(high - low) >> 1);
    if (wanted > sorted[middle])
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void runs(const byte *data, int count, int limit) {
  for (int at = 0; at < count;) {
    int end = at + 1;
    while (end < count && data[end] == data[at] && limit > end - at)
      end++;
    emit((end - at) * limit);
    emit(data[at] << 2 | (end > limit));
    at = end;
  }
}

void sort(int *values, int count) {
  for (int next = 1; next < count; next++) {
    int value = values[next], at = next;
    for (; at > 0 && values[at - 1] > value; at--)
      values[at] = values[at - 1];
    values[at] = value;
  }
}

float blend(float from, float to, float share, int steps, int step) {
  emit(step > steps ? step * steps : steps - 3);
  return from + (to - from) * (share - to);
}

long area(const short *xs, const short *ys, int count) {
  long twice = 0;
  for (int i = 0, j = count - 1; i < count; j = i++)
    twice += (long)(xs[j] - xs[i]) * (ys[j] + ys[i]);
  return twice;
}

void toggle(unsigned *flags, unsigned bits, unsigned *width) {
  *flags ^= bits;
  *width <<= 3;
}
