#include "irgate/harness/support/Embedded.h"

#include <llvm/Support/ErrorHandling.h>

namespace irgate {

llvm::StringRef embeddedFile(llvm::StringRef Name) {
  for (const EmbeddedFile &File : embeddedFiles())
    if (File.Name == Name)
      return File.Text;
  llvm::reportFatalInternalError("the build embedded no file " + Name);
}

} // namespace irgate
