// irgate-peak FILE COMMAND...: runs the command, ends as it ended, and adds a
// line to FILE with the most bytes that it had resident.
//
// The kernel starts a process's peak at the size of the process that forked it,
// and keeps that through exec. irgate, with LLVM loaded, is larger than a small
// compiler, so this program does the fork.
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int Count, char **Words) {
  if (Count < 3) {
    std::fputs("usage: irgate-peak FILE COMMAND...\n", stderr);
    return 2;
  }
  pid_t Child = fork();
  if (Child == 0)
    execvp(Words[2], Words + 2);
  if (Child <= 0) {
    std::perror(Words[2]);
    return 127;
  }
  int Status = 0;
  rusage Used{};
  while (wait4(Child, &Status, 0, &Used) < 0)
    if (errno != EINTR)
      return 2;

  std::FILE *Peaks = std::fopen(Words[1], "a");
  if (!Peaks || std::fprintf(Peaks, "%lld\n", Used.ru_maxrss * 1024LL) < 0 ||
      std::fclose(Peaks)) {
    std::perror(Words[1]);
    return 2;
  }
  if (WIFSIGNALED(Status)) {
    std::signal(WTERMSIG(Status), SIG_DFL);
    std::raise(WTERMSIG(Status));
  }
  return WIFEXITED(Status) ? WEXITSTATUS(Status) : 2;
}
