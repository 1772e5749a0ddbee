#include "irgate/core/model/Program.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::core {

std::string typeName(const ValueType &T) {
  if (!T.isAggregate())
    return ScalarTypeNames[T.Is].str();
  // join reads its range twice, which would double the work at each level.
  std::string Parts = join(to_vector(map_range(T.Parts, typeName)), ", ");
  return T.Is == ValueType::Array ? Parts + "[" + utostr(T.Count) + "]"
                                  : "{" + Parts + "}";
}

std::string sourceFile(const ModuleDecl &M) {
  return M.File.empty() ? join(split(M.Name, '.'), "/") + ".d" : M.File;
}

} // namespace irgate::core
