module collatz;

extern (C) int collatz(int n)
{
    int steps = 0;
    while (n != 1)
    {
        if (n % 2 == 0)
            n = n / 2;
        else
            n = 3 * n + 1;
        steps = steps + 1;
    }
    if (steps > 1000)
        return -1;
    return steps;
}
