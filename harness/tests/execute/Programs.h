// Programs that say what they do, as files for the host's linkers.
#pragma once

#include "irgate/core/backend/Backend.h"
#include "irgate/harness/cases/Case.h"
#include "irgate/testing/Testing.h"

namespace irgate::test {

using Lines = std::vector<std::string>;

/// A module with a function for each of \p Roles, which prints a line such as
/// "app.base shared_ctor" with the C library's puts.
core::ModuleDecl speaker(std::string Name, std::vector<core::Role> Roles,
                         const Lines &Imports = {});

/// The target of the machine's own C compiler.
core::Target hostTarget();

enum class Form { Object, FullLto, ThinLto };

/// Writes each module of \p P to a file of its own, and returns their names.
Arguments writeModules(const Sandbox &Box, const core::Program &P,
                       core::Style Style, Form As = Form::Object,
                       const core::CodeOptions &Options = {});

Arguments operator+(Arguments Left, const Arguments &Right);

Lines linesOf(llvm::StringRef Text);

} // namespace irgate::test
