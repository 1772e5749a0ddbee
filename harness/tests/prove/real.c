// Ordinary code for the random tests, which rename each function to f in turn.
// The pointers have eight words each, and may overlap.
int use(int);

int checksum(int a, int b, int *p, int *q) {
  unsigned sum = a;
  const unsigned char *bytes = (const unsigned char *)p;
  for (int i = 0; i < (b & 31); ++i)
    sum = (sum << 5 | sum >> 27) ^ bytes[i];
  return *q = sum;
}

int insert(int a, int b, int *p, int *q) {
  int at = b & 7;
  for (; at > 0 && p[at - 1] > a; --at)
    p[at] = p[at - 1];
  p[at] = a;
  return at + *q;
}

int search(int a, int b, int *p, int *q) {
  int low = 0, high = b & 7;
  while (low < high) {
    int middle = (low + high) / 2;
    if (p[middle] < a)
      low = middle + 1;
    else
      high = middle;
  }
  return p[low] == a ? use(q[low]) : -1;
}

int encode(int a, int b, int *p, int *q) {
  unsigned char *out = (unsigned char *)p;
  unsigned point = a;
  if (point < 0x80) {
    out[0] = point;
    return 1;
  }
  if (point >= 0x800)
    return use(b + *q);
  out[0] = 0xC0 | point >> 6;
  out[1] = 0x80 | (point & 0x3F);
  return 2;
}
