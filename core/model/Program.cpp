#include "irgate/core/model/Program.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::core {

std::string typeName(const ValueType &T) {
  if (!T.isAggregate())
    return ScalarTypeNames[T.Is].str();
  std::string Parts = join(map_range(T.Parts, typeName), ", ");
  return T.Is == ValueType::Array ? Parts + "[" + utostr(T.Count) + "]"
                                  : "{" + Parts + "}";
}

std::string sourceFile(const ModuleDecl &M) {
  return M.File.empty() ? join(split(M.Name, '.'), "/") + ".d" : M.File;
}

Program deviceProgram(const Program &P, Device On) {
  Program Result;
  Result.Options.ModuleInfo = false;
  ModuleDecl &M = Result.Modules.emplace_back();
  M.Name = "kernels";
  FunctionDecl &ThreadId = M.Functions.emplace_back();
  ThreadId.Name = "thread_id";
  ThreadId.Calls = Convention::C;
  ThreadId.External = true;
  ThreadId.Result = {ValueType::I32};
  for (const Kernel &K : P.Gpu.Kernels)
    if (K.On == On)
      M.Functions.emplace_back(K.Function).Calls = Convention::C;
  return Result;
}

} // namespace irgate::core
