// TOML text to a tree of Nodes, by toml++.
#include "irgate/harness/support/Document.h"
#include "irgate/harness/support/Encoding.h"

#include <llvm/Support/FormatVariadic.h>
#include <toml++/toml.h>

using namespace llvm;

namespace irgate {

class TomlTreeBuilder {
public:
  explicit TomlTreeBuilder(StringRef File)
      : File(std::make_shared<std::string>(File)) {}

  Node build(StringRef Text) {
    refuseLongKeyPaths(Text);
    try {
      return convert(toml::parse(std::string_view(Text)), {1, 1}, 0);
    } catch (const toml::parse_error &Problem) {
      nodeAt(Problem.source().begin).fail(Problem.description());
    }
  }

private:
  Node nodeAt(toml::source_position Place) const {
    Node N;
    N.File = File;
    N.Line = std::max(Place.line, 1U);
    N.Column = std::max(Place.column, 1U);
    return N;
  }

  /// toml++ limits the nesting of values but not of dotted keys, over which it
  /// recurses.
  void refuseLongKeyPaths(StringRef Text) const {
    constexpr size_t MostDots = 2000;
    for (uint32_t Line = 1; !Text.empty(); ++Line) {
      auto [This, Rest] = Text.split('\n');
      if (This.count('.') > MostDots)
        nodeAt({Line, 1}).fail(formatv("a line may have {0} dots", MostDots));
      Text = Rest;
    }
  }

  Node convert(const toml::node &From, toml::source_position Place,
               unsigned Depth) const {
    Node N = nodeAt(Place);
    if (Depth > MostNesting)
      N.fail(formatv("nested more than {0} deep", MostNesting));
    if (const toml::table *Table = From.as_table()) {
      N.Type = Node::Kind::Object;
      for (const auto &[Key, Value] : *Table) {
        N.Children.push_back(convert(Value, Key.source().begin, Depth + 1));
        N.Children.back().Key = Key.str();
      }
      stable_sort(N.Children, [](const Node &A, const Node &B) {
        return std::tie(A.Line, A.Column) < std::tie(B.Line, B.Column);
      });
    } else if (const toml::array *Array = From.as_array()) {
      N.Type = Node::Kind::Array;
      for (const toml::node &Element : *Array)
        N.Children.push_back(
            convert(Element, Element.source().begin, Depth + 1));
    } else if (const auto *String = From.as_string()) {
      N.Type = Node::Kind::String;
      N.Text = String->get();
    } else if (const auto *Integer = From.as_integer()) {
      N.Type = Node::Kind::Integer;
      N.Whole = Integer->get();
    } else if (const auto *Real = From.as_floating_point()) {
      N.Type = Node::Kind::Real;
      N.Real = Real->get();
    } else if (const auto *Bool = From.as_boolean()) {
      N.Type = Node::Kind::Bool;
      N.Whole = Bool->get();
    } else {
      N.fail("a date or a time means nothing here; put it in quotes");
    }
    return N;
  }

  std::shared_ptr<const std::string> File;
};

Expected<Node> parseToml(StringRef Text, StringRef File) {
  if (Error Refused = expectUtf8(Text, File + ":1:1"))
    return Refused;
  return readNode<Node>(
      Node(), [&](const Node &) { return TomlTreeBuilder(File).build(Text); });
}

} // namespace irgate
