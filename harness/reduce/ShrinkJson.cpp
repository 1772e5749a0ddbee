#include "irgate/harness/reduce/ShrinkJson.h"

#include <llvm/ADT/StringExtras.h>
#include <nlohmann/json.hpp>

using namespace llvm;

namespace irgate::reduce {
namespace {

/// Every step removes a node or a word, so the search must end.
struct Shrinker {
  Json &Root;
  function_ref<bool(const Json &)> Keeps;
  const Budget &Time;

  bool replace(Json &Node, Json With) {
    if (Time.spent())
      return false;
    Node.swap(With);
    if (Keeps(Root))
      return true;
    Node.swap(With);
    return false;
  }

  bool removeChildren(Json &Node) {
    return removeRanges([&] { return Node.size(); },
                        [&](size_t Begin, size_t End) {
                          Json Rest = Node;
                          Rest.erase(std::next(Rest.begin(), Begin),
                                     std::next(Rest.begin(), End));
                          return replace(Node, std::move(Rest));
                        },
                        Time);
  }

  /// Tries to replace a node with a constant, or with one of its own parts.
  bool hoist(Json &Node) {
    if (!Node.empty() && replace(Node, 0))
      return true;
    for (const Json &Child : Json(Node)) {
      if (replace(Node, Child))
        return true;
      if (Child.is_array())
        for (const Json &Operand : Child)
          if (replace(Node, Operand))
            return true;
    }
    return false;
  }

  /// Tries to replace a statement of \p List with one of the blocks inside it.
  bool unwrap(Json &List, size_t At) {
    for (const Json &Block : Json(List[At])) {
      if (!Block.is_array())
        continue;
      Json Flat = List;
      Flat.erase(At);
      Flat.insert(std::next(Flat.begin(), At), Block.begin(), Block.end());
      if (replace(List, std::move(Flat)))
        return true;
    }
    return false;
  }

  /// Tries to replace a textual expression with a constant, or to drop its
  /// words.
  bool shorten(Json &Node) {
    std::string Text = Node;
    if (Text.find_first_of(" (") == std::string::npos)
      return false;
    SmallVector<StringRef> Words;
    SplitString(Text, Words, " ");
    auto Remove = [&](size_t Begin, size_t End) {
      SmallVector<StringRef> Rest = Words;
      Rest.erase(Rest.begin() + Begin, Rest.begin() + End);
      if (!replace(Node, join(Rest, " ")))
        return false;
      Words = Rest;
      return true;
    };
    return replace(Node, 0) ||
           removeRanges([&] { return Words.size(); }, Remove, Time);
  }

  bool shrink(Json &Node) {
    if (Node.is_string())
      return shorten(Node);
    if (!Node.is_structured())
      return false;
    bool Smaller = removeChildren(Node);
    for (size_t At = Node.is_array() ? Node.size() : 0; At-- > 0;)
      Smaller |= unwrap(Node, At);
    if (hoist(Node))
      return true;
    for (auto Child = Node.rbegin(); Child != Node.rend(); ++Child)
      Smaller |= shrink(*Child);
    return Smaller;
  }
};

} // namespace

void shrinkJson(Json &Root, function_ref<bool(const Json &)> Keeps,
                const Budget &Time) {
  while (Shrinker{Root, Keeps, Time}.shrink(Root))
    ;
}

} // namespace irgate::reduce
