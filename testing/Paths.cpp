// The one file that knows where the trees are, so that a compiler cache can
// share all others between checkouts.
#include "irgate/testing/Testing.h"

namespace irgate::test {

Path sourcePath(const Path &Relative) { return IRGATE_SOURCE_DIR / Relative; }
Path buildPath(const Path &Relative) { return IRGATE_BINARY_DIR / Relative; }

} // namespace irgate::test
