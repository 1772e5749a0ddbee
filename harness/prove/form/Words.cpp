#include "irgate/harness/prove/form/Parser.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::prove {

static bool isPunctuation(char C) {
  switch (C) {
  case '(':
  case ')':
  case '[':
  case ']':
  case '{':
  case '}':
  case '<':
  case '>':
  case ',':
  case '*':
  case '=':
  case ':':
    return true;
  default:
    return false;
  }
}

Words::Words(StringRef Line) {
  const char *Next = Line.begin(), *End = Line.end();
  while (Next != End) {
    const char *Begin = Next;
    if (*Next == ';') {
      Comment = StringRef(Next + 1, End - Next - 1).trim();
      return;
    }
    if (*Next == ' ' || isPunctuation(*Next)) {
      ++Next;
    } else {
      for (bool Quoted = false;
           Next != End && (Quoted || (*Next != ' ' && !isPunctuation(*Next)));
           ++Next)
        Quoted ^= *Next == '"';
    }
    if (*Begin != ' ')
      All.emplace_back(Begin, Next - Begin);
  }
}

StringRef Words::take() {
  StringRef Word = peek();
  Failed |= Word.empty();
  ++At;
  return Word;
}

bool Words::accept(StringRef Word) {
  if (peek() != Word)
    return false;
  ++At;
  return true;
}

uint64_t Words::number() {
  uint64_t Number = 0;
  Failed |= !to_integer(take(), Number, 10);
  return Number;
}

std::string Words::bracketed() {
  size_t First = At + 1;
  int Depth = 0;
  do {
    StringRef Word = take();
    if (Word.size() == 1)
      Depth += int(StringRef("([{<").contains(Word[0])) -
               int(StringRef(")]}>").contains(Word[0]));
  } while (Depth > 0 && !Failed);
  return Failed || At <= First
             ? ""
             : join(ArrayRef(All).slice(First, At - 1 - First), " ");
}

} // namespace irgate::prove
