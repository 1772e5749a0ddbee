#include "irgate/harness/reduce/ShrinkJson.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::reduce {
namespace {

/// Every step removes a node or a word, so the search must end.
struct Shrinker {
  Node &Root;
  function_ref<bool(const Node &)> Keeps;
  const Budget &Time;

  bool replace(Node &Part, Node With) {
    if (Time.spent())
      return false;
    Part.swapValue(With);
    if (Keeps(Root))
      return true;
    Part.swapValue(With);
    return false;
  }

  bool removeChildren(Node &Part) {
    auto Remove = [&](size_t Begin, size_t End) {
      Node Rest = Part;
      auto First = Rest.children().begin();
      Rest.children().erase(First + Begin, First + End);
      return replace(Part, std::move(Rest));
    };
    return removeRanges([&] { return Part.children().size(); }, Remove, Time);
  }

  /// Tries to replace a node with a constant, or with one of its own parts.
  bool hoist(Node &Part) {
    if (!Part.children().empty() && replace(Part, Node::of(0)))
      return true;
    for (const Node &Child : std::vector(Part.children())) {
      if (replace(Part, Child))
        return true;
      if (Child.isArray())
        for (const Node &Operand : Child.array())
          if (replace(Part, Operand))
            return true;
    }
    return false;
  }

  /// Tries to replace a statement of \p List with one of the blocks inside it.
  bool unwrap(Node &List, size_t At) {
    for (const Node &Block : std::vector(List.children()[At].children())) {
      if (!Block.isArray())
        continue;
      Node Flat = List;
      std::vector<Node> &Items = Flat.children();
      Items.insert(Items.erase(Items.begin() + At), Block.array().begin(),
                   Block.array().end());
      if (replace(List, std::move(Flat)))
        return true;
    }
    return false;
  }

  /// Tries to replace a textual expression with a constant, or to drop its
  /// words.
  bool shorten(Node &Part) {
    std::string Text = Part.string();
    if (Text.find_first_of(" (") == std::string::npos)
      return false;
    SmallVector<StringRef> Words;
    SplitString(Text, Words, " ");
    auto Remove = [&](size_t Begin, size_t End) {
      SmallVector<StringRef> Rest = Words;
      Rest.erase(Rest.begin() + Begin, Rest.begin() + End);
      if (!replace(Part, Node::of(join(Rest, " "))))
        return false;
      Words = Rest;
      return true;
    };
    return replace(Part, Node::of(0)) ||
           removeRanges([&] { return Words.size(); }, Remove, Time);
  }

  bool shrink(Node &Part) {
    if (Part.isString())
      return shorten(Part);
    if (Part.children().empty())
      return false;
    bool Smaller = removeChildren(Part);
    for (size_t At = Part.isArray() ? Part.children().size() : 0; At-- > 0;)
      Smaller |= unwrap(Part, At);
    if (hoist(Part))
      return true;
    for (Node &Child : reverse(Part.children()))
      Smaller |= shrink(Child);
    return Smaller;
  }
};

} // namespace

void shrinkJson(Node &Root, function_ref<bool(const Node &)> Keeps,
                const Budget &Time) {
  while (Shrinker{Root, Keeps, Time}.shrink(Root))
    ;
}

} // namespace irgate::reduce
