#include "irgate/harness/support/Document.h"
#include "irgate/core/util/Message.h"

#include <llvm/Support/JSON.h>

#include <charconv>

using namespace llvm;

namespace irgate {

static StringRef describe(Node::Kind Kind) {
  static constexpr StringRef Names[] = {
      "null",     "true or false", "a whole number", "a number",
      "a string", "a list",        "an object"};
  return Names[size_t(Kind)];
}

std::string Node::position() const {
  return formatv("{0}:{1}:{2}", File ? *File : "", Line, Column);
}

void Node::fail(const Twine &Message) const {
  throw InputError((position() + ": " + Message).str());
}

void Node::expect(Kind Wanted) const {
  if (Type != Wanted)
    fail(formatv("{0} must be {1}, not {2}",
                 Key.empty() ? "this" : "'" + Key + "'", describe(Wanted),
                 describe(Type)));
}

bool Node::boolean() const {
  expect(Kind::Bool);
  return Whole;
}

int64_t Node::integer(int64_t Least, int64_t Most) const {
  expect(Kind::Integer);
  if (Whole < Least || Whole > Most)
    fail(formatv("{0} is out of range; it must be from {1} to {2}", Whole,
                 Least, Most));
  return Whole;
}

double Node::number() const {
  if (Type == Kind::Integer)
    return double(Whole);
  expect(Kind::Real);
  return Real;
}

const std::string &Node::string() const {
  expect(Kind::String);
  return Text;
}

ArrayRef<Node> Node::array() const {
  expect(Kind::Array);
  return Children;
}

std::vector<std::string> Node::strings() const {
  if (isString())
    return {Text};
  std::vector<std::string> All;
  for (const Node &Element : array())
    All.push_back(Element.string());
  return All;
}

ArrayRef<Node> Node::members() const {
  expect(Kind::Object);
  return Children;
}

void Node::allowKeys(ArrayRef<StringRef> Keys) const {
  for (const Node &Member : members())
    if (!is_contained(Keys, Member.Key))
      Member.fail("unknown key '" + Member.Key + "'" +
                  suggestion(Member.Key, Keys));
}

const Node *Node::find(StringRef Name) const {
  for (const Node &Member : members())
    if (Member.Key == Name)
      return &Member;
  return nullptr;
}

const Node &Node::operator[](StringRef Name) const {
  if (const Node *Member = find(Name))
    return *Member;
  fail("the key '" + Name + "' is missing here");
}

ArrayRef<Node> Node::list(StringRef Name) const {
  const Node *Member = find(Name);
  return Member ? Member->array() : ArrayRef<Node>();
}

size_t Node::oneOf(StringRef What, ArrayRef<StringRef> Names) const {
  for (auto [Index, Name] : enumerate(Names))
    if (Name.equals_insensitive(string()))
      return Index;
  fail("unknown " + What + " '" + Text + "'" + suggestion(Text, Names));
}

void Node::set(StringRef Name, Node Value) {
  auto Member = find_if(Children, [&](const Node &N) { return N.Key == Name; });
  Value.Key = Name;
  (Member == Children.end() ? Children.emplace_back() : *Member) =
      std::move(Value);
}

void Node::swapValue(Node &Other) {
  std::swap(*this, Other);
  std::swap(Key, Other.Key);
}

std::string spellReal(double Value) {
  char Digits[32];
  std::string Text(Digits, std::to_chars(Digits, std::end(Digits), Value).ptr);
  return Text.find_first_of(".e") == std::string::npos ? Text + ".0" : Text;
}

static void writeNode(json::OStream &Out, const Node &N) {
  switch (N.kind()) {
  case Node::Kind::Null:
    return Out.value(nullptr);
  case Node::Kind::Bool:
    return Out.value(N.boolean());
  case Node::Kind::Integer:
    return Out.value(N.integer());
  case Node::Kind::Real:
    return Out.rawValue(spellReal(N.number()));
  case Node::Kind::String:
    return Out.value(N.string());
  case Node::Kind::Array:
    return Out.array([&] {
      for (const Node &Element : N.array())
        writeNode(Out, Element);
    });
  case Node::Kind::Object:
    return Out.object([&] {
      for (const Node &Member : N.members()) {
        Out.attributeBegin(Member.key());
        writeNode(Out, Member);
        Out.attributeEnd();
      }
    });
  }
}

std::string toJson(const Node &Root, unsigned Indent) {
  std::string Text;
  raw_string_ostream Stream(Text);
  json::OStream Out(Stream, Indent);
  writeNode(Out, Root);
  return Text;
}

Expected<std::string> readDocumentText(const Path &File, uint64_t MostBytes) {
  std::error_code EC;
  if (is_character_file(File, EC))
    return makeError("{0}: this is a device, not a file", File.native());
  if (uint64_t Size = file_size(File, EC); !EC && Size > MostBytes)
    return makeError("{0}: the file has {1} bytes; the limit is {2} MiB",
                     File.native(), Size, MostBytes >> 20);
  return readFile(File);
}

unsigned checkFormat(const Node &Root, StringRef Format, unsigned Newest) {
  if (const Node &Found = Root["format"]; Found.string() != Format)
    Found.fail(formatv("expected a file of format '{0}', not '{1}'", Format,
                       Found.string()));
  const Node &Version = Root["version"];
  if (Version.integer(1) > Newest)
    Version.fail(formatv("version {0} of '{1}' is newer than this irgate "
                         "reads (up to {2}); upgrade irgate",
                         Version.integer(), Format, Newest));
  return Version.integer();
}

} // namespace irgate
