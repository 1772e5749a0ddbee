// From the nodes of a case to the core's description of a program.
#pragma once

#include "irgate/core/model/Program.h"
#include "irgate/harness/support/Document.h"

namespace irgate::cases {

/// Gives each part an origin, so that what the core finds wrong with it becomes
/// a complaint about its node. The nodes must outlive the reader.
class ProgramReader {
public:
  std::vector<core::ModuleDecl> modules(const Node &List);
  /// A profile's path is relative to \p Folder.
  core::ProgramOptions options(const Node &N, const Path &Folder);
  /// Complains about the first fault of \p P, which was read from \p Whole.
  void check(const core::Program &P, const Node &Whole) const;

private:
  core::Origin originOf(const Node &N);

  // ProgramReader.cpp
  core::ModuleDecl module(const Node &N);
  std::vector<core::Import> imports(const Node &Owner);
  void symbol(const Node &N, core::SymbolDecl &D);
  core::VariableDecl variable(const Node &N);
  core::FunctionDecl function(const Node &N);
  core::ClassDecl classOf(const Node &N);

  // BodyReader.cpp
  core::Expr expression(const Node &N);
  core::Block block(const Node &Owner, llvm::StringRef Key);
  core::Stmt statement(const Node &N);
  void statementParts(const Node &N, const Node &Head, core::Stmt &S);
  core::SwitchArm arm(const Node &N);
  core::Handler handler(const Node &N, bool Structured);

  std::vector<const Node *> Origins;
};

} // namespace irgate::cases
