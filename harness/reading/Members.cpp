#include "irgate/harness/reading/Members.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

namespace irgate::reading {

std::vector<MemberPair> pairMembers(Reading &Before, Reading &After) {
  bool AreSingle = Before.Units.size() <= 1 && After.Units.size() <= 1;
  std::map<std::string, MemberPair> ByName;
  for (Reading *Side : {&Before, &After})
    for (Unit &U : Side->Units) {
      std::string Name = AreSingle ? "" : U.Member;
      ByName[Name].Member = Name;
      ByName[Name].Units[Side == &After] = &U;
    }
  std::vector<MemberPair> Pairs;
  llvm::append_range(Pairs, llvm::make_second_range(ByName));
  return Pairs;
}

} // namespace irgate::reading
