// JSON text to a tree of Nodes. nlohmann/json parses; it reports no positions
// for values, so they come from watching how far it has read.
#include "irgate/harness/support/Document.h"
#include "irgate/harness/support/Encoding.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/FormatVariadic.h>
#include <nlohmann/json.hpp>

using namespace llvm;

namespace irgate {

namespace {
/// An iterator over text that leaves its place in *Mark.
struct MarkingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char *;
  using reference = const char &;

  const char *At;
  const char **Mark;

  reference operator*() const { return *At; }
  MarkingIterator &operator++() {
    *Mark = ++At;
    return *this;
  }
  bool operator==(const MarkingIterator &Other) const { return At == Other.At; }
};
} // namespace

class JsonTreeBuilder final : public nlohmann::json::json_sax_t {
public:
  JsonTreeBuilder(StringRef Text, StringRef File)
      : Text(Text), Read(Text.begin()), Token(Read), Counted(Read),
        LineStart(Read), File(std::make_shared<std::string>(File)) {}

  Node build() {
    nlohmann::json::sax_parse(MarkingIterator{Text.begin(), &Read},
                              MarkingIterator{Text.end(), &Read}, this);
    // The lexer takes a NUL for the end of the text.
    if (size_t Nul = Text.find('\0'); Nul != StringRef::npos)
      nodeAt(Text.begin() + Nul).fail("a NUL byte is not valid JSON");
    return std::move(Root);
  }

  bool null() override { return add(Node::Kind::Null); }
  bool boolean(bool Value) override {
    return add(Node::Kind::Bool, [&](Node &N) { N.Whole = Value; });
  }
  bool number_integer(int64_t Value) override {
    return add(Node::Kind::Integer, [&](Node &N) { N.Whole = Value; });
  }
  bool number_unsigned(uint64_t Value) override {
    return Value > INT64_MAX ? number_float(double(Value), "")
                             : number_integer(int64_t(Value));
  }
  bool number_float(double Value, const std::string &) override {
    return add(Node::Kind::Real, [&](Node &N) { N.Real = Value; });
  }
  bool string(std::string &Value) override {
    return add(Node::Kind::String, [&](Node &N) { N.Text = Value; });
  }
  bool binary(binary_t &) override { return false; }
  bool start_object(size_t) override { return open(Node::Kind::Object); }
  bool start_array(size_t) override { return open(Node::Kind::Array); }
  bool end_array() override { return close(); }

  bool key(std::string &Name) override {
    Open.back()->Children.push_back(nextNode());
    Open.back()->Children.back().Key = Name;
    return true;
  }

  bool end_object() override {
    SmallDenseSet<StringRef, 32> Seen;
    for (const Node &Member : Open.back()->Children)
      if (!Seen.insert(Member.Key).second)
        Member.fail("the key '" + Member.Key + "' appears twice");
    return close();
  }

  bool parse_error(size_t Offset, const std::string &,
                   const nlohmann::json::exception &Problem) override {
    // Drop the library's own prefix, "[id] parse error at line 1, column 2: ".
    StringRef Why = StringRef(Problem.what()).split("] ").second;
    if (Why.starts_with("parse error"))
      Why = Why.split(": ").second;
    size_t At = std::min(std::max<size_t>(Offset, 1) - 1, Text.size());
    nodeAt(Text.begin() + At).fail(Why.take_front(300));
  }

private:
  Node nodeAt(const char *Place) {
    for (; Counted < Place; ++Counted)
      if (*Counted == '\n') {
        ++Line;
        LineStart = Counted + 1;
      }
    Node N;
    N.File = File;
    N.Line = Line;
    N.Column = Counted - LineStart + 1;
    return N;
  }

  /// A node at the start of the token just read. The lexer reads one character
  /// past a number, and that is always one of those skipped here.
  Node nextNode() {
    while (Token < Read && StringRef(" \t\r\n,:]}").contains(*Token))
      ++Token;
    return nodeAt(std::exchange(Token, Read));
  }

  Node &place(Node::Kind Kind) {
    Node Fresh = nextNode();
    Node *N = &Root;
    if (Open.empty())
      Root = std::move(Fresh);
    else if (Open.back()->isArray())
      N = &Open.back()->Children.emplace_back(std::move(Fresh));
    else
      N = &Open.back()->Children.back();
    N->Type = Kind;
    return *N;
  }

  bool add(Node::Kind Kind, function_ref<void(Node &)> Fill = nullptr) {
    Node &N = place(Kind);
    if (Fill)
      Fill(N);
    return true;
  }

  bool open(Node::Kind Kind) {
    Open.push_back(&place(Kind));
    if (Open.size() > MostNesting)
      Open.back()->fail(formatv("nested more than {0} deep", MostNesting));
    return true;
  }

  bool close() {
    Open.pop_back_val()->Children.shrink_to_fit();
    return true;
  }

  StringRef Text;
  const char *Read, *Token, *Counted, *LineStart;
  uint32_t Line = 1;
  std::shared_ptr<const std::string> File;
  Node Root;
  SmallVector<Node *> Open;
};

Expected<Node> parseJson(StringRef Text, StringRef File) {
  if (Error Refused = expectUtf8(Text, File + ":1:1"))
    return Refused;
  return readNode<Node>(Node(), [&](const Node &) {
    return JsonTreeBuilder(Text, File).build();
  });
}

} // namespace irgate
