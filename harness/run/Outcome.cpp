#include "irgate/harness/run/Outcome.h"

using namespace llvm;

namespace irgate::run {

report::Level levelOf(Stage At) {
  using report::Level;
  return At == Stage::Execute  ? Level::Execute
         : At == Stage::Link   ? Level::Link
         : At == Stage::Object ? Level::Object
                               : Level::IR;
}

SmallVector<StringRef, 8> toStrings(const Outcome &O,
                                    std::array<char, 3> &Codes) {
  Codes = {char(O.Result), char(O.At), char(O.ToolMissing)};
  return {
      {Codes.data(), Codes.size()}, O.Message,   O.Loader,   O.Text.Head.Triple,
      O.Text.Head.Layout,           O.Text.Body, O.Baseline, O.Difference};
}

Outcome fromStrings(ArrayRef<StringRef> S) {
  return {report::Status(S[0][0]), Stage(S[0][1]), bool(S[0][2]), S[1], S[2],
          {{S[3], S[4]}, S[5]},    S[6],           S[7]};
}

namespace {
/// Numbers end in ':', and a string is its size and its bytes.
struct Encoder {
  std::string Bytes;
  void number(size_t N) { (Bytes += std::to_string(N)) += ':'; }
  void text(const std::string &Text) {
    number(Text.size());
    Bytes += Text;
  }
  template <typename T> void size(const std::vector<T> &All) {
    number(All.size());
  }
};

struct Decoder {
  StringRef Bytes;
  template <typename T> void number(T &N) {
    Bytes.consumeInteger(10, N);
    Bytes.consume_front(":");
  }
  void text(std::string &Text) {
    size_t Size = 0;
    number(Size);
    Text = Bytes.take_front(Size);
    Bytes = Bytes.substr(Size);
  }
  template <typename T> void size(std::vector<T> &All) {
    size_t Size = 0;
    number(Size);
    All.resize(Size);
  }
};
} // namespace

template <typename Coder, typename Comparison>
static void code(Coder &With, Comparison &C) {
  With.size(C.Changes);
  for (auto &Change : C.Changes)
    diff::Change::fields(Change,
                         [&](StringRef, auto &Field) { With.text(Field); });
  With.size(C.Hunks);
  for (auto &Hunk : C.Hunks) {
    With.text(Hunk.Title);
    With.text(Hunk.Text);
  }
  With.size(C.HunkOfChange);
  for (auto &Hunk : C.HunkOfChange)
    With.number(Hunk);
}

std::string encodeDifference(const diff::Comparison &C) {
  Encoder Out;
  code(Out, C);
  return std::move(Out.Bytes);
}

diff::Comparison decodeDifference(StringRef Bytes) {
  diff::Comparison C;
  Decoder In{Bytes};
  code(In, C);
  C.Equal = C.Changes.empty();
  return C;
}

} // namespace irgate::run
