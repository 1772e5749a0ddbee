// What targets do differently: module registration, TLS and passing structs.
module sample;

struct Point
{
    double x = 0, y = 0;
}

int calls;
shared bool ready;

shared static this()
{
    ready = true;
}

Point scale(Point p, double by)
{
    ++calls;
    return Point(p.x * by, p.y * by);
}

long sum(const(int)[] values)
{
    long total;
    foreach (value; values)
        total += value;
    return total;
}
