// What irgate and irgate-reader say to each other. A message is a struct of
// plain numbers, then strings, each after its size. Both ends are of one build.
// Nothing here may need libLLVM, which irgate-reader must not be linked with.
#pragma once

#include <cerrno>
#include <cstdint>
#include <string>
#include <string_view>
#include <sys/socket.h>

namespace irgate::reading {

/// The name of the file and its bytes follow it.
struct Question {
  bool WantsText = false, WantsBitcode = false, Verifies = false;
  /// Whether the printer is to be shown the metadata that it overlooks.
  bool ShowsAllMetadata = false;
  /// If not 0, the character that stands for the dot of "llvm." in the names of
  /// masked intrinsics. They get their names back once they are parsed.
  char IntrinsicMask = 0;
  /// Whether Text is to be the machine IR that instruction selection makes. The
  /// name of the file is then the triple.
  bool Lowers = false;
};

/// The second argument of a server that is asked to lower IR.
inline constexpr std::string_view LowerOption = "--lower";

struct Answer {
  enum class Outcome : uint8_t { Valid, Unparsed, Invalid };
  Outcome Result = Outcome::Valid;
  /// Of the parser, as "NAME:LINE:COLUMN: error: ...", or of the verifier.
  std::string Message;
  std::string Text, Bitcode;
};

/// One end of a socket. Each call returns false once the other end is gone.
struct Channel {
  int Socket;

  bool send(const void *Bytes, size_t Size) const {
    return repeat(static_cast<const char *>(Bytes), Size, ::send, MSG_NOSIGNAL);
  }
  bool receive(void *Bytes, size_t Size) const {
    return repeat(static_cast<char *>(Bytes), Size, ::recv, MSG_WAITALL);
  }
  bool send(std::string_view Text) const {
    size_t Size = Text.size();
    return send(&Size, sizeof Size) && send(Text.data(), Size);
  }
  bool receive(std::string &Text) const {
    size_t Size = 0;
    if (!receive(&Size, sizeof Size))
      return false;
    Text.resize(Size);
    return receive(Text.data(), Size);
  }

private:
  template <typename Byte, typename Call>
  bool repeat(Byte *Next, size_t Left, Call Move, int Flags) const {
    while (Left > 0) {
      ssize_t Moved = Move(Socket, Next, Left, Flags);
      if (Moved < 0 && errno == EINTR)
        continue;
      if (Moved <= 0)
        return false;
      Next += Moved;
      Left -= Moved;
    }
    return true;
  }
};

} // namespace irgate::reading
