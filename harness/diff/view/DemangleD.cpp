// The grammar is that of https://dlang.org/spec/abi.html#name_mangling. At
// anything unexpected the reader drops the rest, which ends every loop.
#include "irgate/harness/diff/view/DemangleD.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::diff {
namespace {

class DReader {
public:
  explicit DReader(StringRef Symbol) : Whole(Symbol), Rest(Symbol.substr(2)) {}

  std::string qualifiedName() {
    std::string Name;
    while (atName()) {
      Name += Name.empty() ? "" : ".";
      Name += component();
      // A function that holds the next name has its parameters here.
      if (StringRef Before = Rest; atOneOf("MFUWR")) {
        Rest.consume_front("M");
        while (Rest.consume_front("Ng") || (atOneOf("xyO") && take()))
          ;
        if (atOneOf("FUWR"))
          parameters();
        if (!atName())
          Rest = --Retries > 0 ? Before : Rest.take_back(0);
      }
    }
    return Name;
  }

private:
  bool atOneOf(StringRef Letters) const {
    return !Rest.empty() && Letters.contains(Rest.front());
  }
  char take() {
    char First = Rest.empty() ? '\0' : Rest.front();
    Rest = Rest.substr(1);
    return First;
  }
  std::string giveUp() {
    Rest = Rest.take_back(0);
    return "...";
  }
  uint64_t number() {
    uint64_t Value = 0;
    if (Rest.consumeInteger(10, Value))
      giveUp();
    return Value;
  }

  /// What the back reference at the front of \p From, which it removes, is to.
  StringRef referent(StringRef &From) const {
    size_t At = Whole.size() - From.size(), Distance = 0;
    StringRef Digits = From.substr(1, From.substr(1).find_if_not(isUpper) + 1);
    for (char Digit : Digits.take_front(4))
      Distance = Distance * 26 + (toLower(Digit) - 'a');
    From = From.substr(1 + Digits.size());
    return Distance <= At ? Whole.substr(At - Distance) : "";
  }

  bool atName() const {
    StringRef Text = Rest;
    if (Text.starts_with("Q"))
      return !referent(Text).take_while(isDigit).empty();
    size_t Length = 0;
    return Text.starts_with("__T") || Text.starts_with("__U") ||
           (!Text.consumeInteger(10, Length) && Length <= Text.size());
  }

  std::string component() {
    if (Rest.consume_front("__T") || Rest.consume_front("__U")) {
      std::string Name = component();
      SmallVector<std::string> Arguments;
      while (!Rest.empty() && !Rest.consume_front("Z"))
        Arguments.push_back(templateArgument());
      return Name + "!(" + join(Arguments, ", ") + ")";
    }
    StringRef Earlier = Rest.starts_with("Q") ? referent(Rest) : "";
    StringRef &From = Earlier.empty() ? Rest : Earlier;
    size_t Length = 0;
    From.consumeInteger(10, Length);
    StringRef Name = From.take_front(Length);
    From = From.substr(Length);
    return Name.str();
  }

  /// From a function's calling convention to the end of its parameters.
  std::string parameters() {
    take();
    while (Rest.size() > 1 && Rest[0] == 'N' &&
           StringRef("abcdefijlm").contains(Rest[1]))
      Rest = Rest.drop_front(2);
    SmallVector<std::string> All;
    std::string Storage;
    while (!Rest.empty() && !atOneOf("XYZ")) {
      static constexpr StringRef Words[] = {"in ", "out ", "ref ", "lazy ",
                                            "scope "};
      if (Rest.consume_front("Nk"))
        Storage += "return ";
      else if (atOneOf("IJKLM"))
        Storage += Words[take() - 'I'];
      else
        All.push_back(std::exchange(Storage, "") + type());
    }
    if (take() != 'Z')
      All.emplace_back("...");
    return "(" + join(All, ", ") + ")";
  }

  std::string functionType(StringRef Word) {
    if (atOneOf("Q"))
      return earlier([&] { return functionType(Word); });
    std::string Parameters = parameters();
    return type() + " " + Word.str() + Parameters;
  }

  /// Reads with \p Read what the back reference at the front is to.
  std::string earlier(function_ref<std::string()> Read) {
    StringRef There = referent(Rest);
    if (--Retries <= 0)
      return "...";
    StringRef After = std::exchange(Rest, There);
    std::string Text = Read();
    Rest = After;
    return Text;
  }

  std::string type() {
    static constexpr StringRef Basic[] = {
        "char",  "bool",         "creal",  "double",  "real",   "float",
        "byte",  "ubyte",        "int",    "ireal",   "uint",   "long",
        "ulong", "typeof(null)", "ifloat", "idouble", "cfloat", "cdouble",
        "short", "ushort",       "wchar",  "void",    "dchar"};
    static constexpr std::pair<StringRef, StringRef> Wrappers[] = {
        {"x", "const"},
        {"y", "immutable"},
        {"O", "shared"},
        {"Ng", "inout"},
        {"Nh", "__vector"}};
    for (auto [Code, Word] : Wrappers)
      if (Rest.consume_front(Code))
        return Word.str() + "(" + type() + ")";
    if (atOneOf("Q"))
      return earlier([&] { return type(); });
    if (atOneOf("FUWRY"))
      return functionType("function");
    switch (char Letter = take()) {
    case 'A':
      return type() + "[]";
    case 'G':
    case 'H': {
      std::string Key = Letter == 'G' ? utostr(number()) : type();
      return type() + "[" + Key + "]";
    }
    case 'P':
      return atOneOf("FUWRY") ? type() : type() + "*";
    case 'D':
      while (Rest.consume_front("Ng") || (atOneOf("xyO") && take()))
        ;
      return functionType("delegate");
    case 'C':
    case 'S':
    case 'E':
    case 'T':
      return qualifiedName();
    case 'N':
      return take() == 'n' ? "noreturn" : giveUp();
    case 'z':
      return take() == 'i' ? "cent" : "ucent";
    default:
      return Letter >= 'a' && Letter <= 'w' ? Basic[Letter - 'a'].str()
                                            : giveUp();
    }
  }

  std::string symbol() {
    bool HasType = Rest.consume_front("_D");
    std::string Name = qualifiedName();
    if (HasType && !Rest.consume_front("Z")) {
      Rest.consume_front("M");
      type();
    }
    return Name;
  }

  std::string value(StringRef Type) {
    switch (char Letter = take()) {
    case 'n':
      return "null";
    case 'i':
      return Type != "bool" ? utostr(number()) : number() ? "true" : "false";
    case 'N':
      return "-" + utostr(number());
    case 'e': {
      // Hexadecimal digits and an exponent, each with N for a minus sign.
      std::string Text = Rest.consume_front("N") ? "-0x" : "0x";
      StringRef Digits = Rest.take_while(
          [](char C) { return isDigit(C) || (C >= 'A' && C <= 'F'); });
      Rest = Rest.drop_front(Digits.size());
      if (Digits.empty() || !Rest.consume_front("P"))
        return giveUp();
      Text += (Digits.take_front() + "." + Digits.drop_front() +
               (Rest.consume_front("N") ? "p-" : "p"))
                  .str();
      return Text + utostr(number());
    }
    case 'a':
    case 'w':
    case 'd': {
      size_t Length = 2 * number();
      std::string Text;
      if (take() != '_' || !tryGetFromHex(Rest.take_front(Length), Text))
        return giveUp();
      Rest = Rest.substr(Length);
      return '"' + Text + '"';
    }
    case 'A':
    case 'S': {
      SmallVector<std::string> All;
      for (size_t Count = number(); Count && !Rest.empty(); --Count)
        All.push_back(value(""));
      return Letter == 'A' ? "[" + join(All, ", ") + "]"
                           : Type.str() + "(" + join(All, ", ") + ")";
    }
    case 'f':
      return symbol();
    default:
      return giveUp();
    }
  }

  std::string templateArgument() {
    Rest.consume_front("H");
    switch (take()) {
    case 'T':
      return type();
    case 'V':
      return value(type());
    case 'S':
      return symbol();
    case 'X':
      return component();
    default:
      return giveUp();
    }
  }

  StringRef Whole, Rest;
  /// Going back at every level of a nested name would take exponential time,
  /// and references to references would give a name of exponential length.
  int Retries = 256;
};

} // namespace

std::string demangledD(StringRef Symbol) {
  return DReader(Symbol).qualifiedName();
}

} // namespace irgate::diff
