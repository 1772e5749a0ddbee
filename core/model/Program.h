// What a front end knows after semantic analysis, the same for every target.
// Each table of names follows the order of its enumeration.
#pragma once

#include "irgate/core/model/Body.h"

#include <memory>

namespace irgate::core {

enum class Visibility : uint8_t { Default, Hidden, Protected };
inline constexpr llvm::StringRef VisibilityNames[] = {"default", "hidden",
                                                      "protected"};

/// What functions and variables have in common.
struct SymbolDecl {
  std::string Name;
  /// The assembler name, if not the mangled one. After a first byte of 1, it
  /// reaches the object file undecorated.
  std::string Symbol;
  bool External = false; ///< Only declared here.
  bool Public = true;    ///< Otherwise local to the object file.
  bool Weak = false;
  Visibility Visible = Visibility::Default;
  std::string Section;
  unsigned Line = 0;
  Origin From = 0;
};

enum class TlsModel : uint8_t {
  None,
  GeneralDynamic,
  LocalDynamic,
  InitialExec,
  LocalExec
};
inline constexpr llvm::StringRef TlsModelNames[] = {
    "none", "general_dynamic", "local_dynamic", "initial_exec", "local_exec"};

/// What a front end's declaration stands for. Only a global can be a symbol.
enum class DeclKind : uint8_t { Global, Local, Parameter, Type, Label };
inline constexpr llvm::StringRef DeclKindNames[] = {
    "global", "local", "parameter", "type", "label"};

struct VariableDecl : SymbolDecl {
  DeclKind Kind = DeclKind::Global;
  ValueType Type;
  std::optional<Expr> Init; ///< A constant. Without it, zero.
  bool Common = false;
  bool ReadOnly = false;
  bool Volatile = false;
  TlsModel ThreadLocal = TlsModel::None;
  unsigned Alignment = 0;
  bool InRegister = false; ///< A global register variable.
  std::string Register;
};

enum class Role : uint8_t {
  None,
  Ctor,
  Dtor,
  SharedCtor,
  SharedDtor,
  Unittest
};
inline constexpr llvm::StringRef RoleNames[] = {
    "none", "ctor", "dtor", "shared_ctor", "shared_dtor", "unittest"};

/// Only D functions have mangled names. StdCall and FastCall are C except on
/// 32-bit x86.
enum class Convention : uint8_t { D, C, Fast, Cold, StdCall, FastCall };
inline constexpr llvm::StringRef ConventionNames[] = {
    "d", "c", "fast", "cold", "stdcall", "fastcall"};

struct Parameter {
  std::string Name;
  ValueType Type;
};

struct Import {
  std::string Module;
  Origin From = 0;
};

struct FunctionDecl : SymbolDecl {
  Role Does = Role::None; ///< A function with a role is a void().
  Convention Calls = Convention::D;
  /// A member of a template instance: it follows the module's own functions of
  /// its role, and as a destructor it has a gate.
  bool Template = false;
  ValueType Result;
  std::vector<Parameter> Parameters;
  bool Variadic = false;
  std::vector<Import> Imports; ///< They count after the module's own.
  std::string File; ///< If not the module's; then coverage does not count it.
  Block Body;
  BodyCallback Callback; ///< If set, used instead of Body.
};

/// The record lists the first three kinds.
enum class ClassKind : uint8_t {
  Class,
  Abstract,
  Cpp,
  Interface,
  Nested,
  Local,
  Template,
  Opaque
};
inline constexpr llvm::StringRef ClassKindNames[] = {
    "class",  "abstract", "cpp",      "interface",
    "nested", "local",    "template", "opaque"};

struct ClassDecl {
  std::string Name;
  ClassKind Kind = ClassKind::Class;
  /// The descriptor is the front end's to define. Otherwise the core defines
  /// one that holds the qualified name: {word length, ptr text}.
  bool External = false;
  Origin From = 0;
};

struct ModuleDecl {
  std::string Name;
  std::string File;   ///< By default the name, with slashes, and ".d".
  unsigned Lines = 0; ///< Line endings plus 1; by default the last line used.
  /// Without a record, a module gets no coverage, nothing calls its
  /// constructors, and to importers it needs no ordering.
  bool ModuleInfo = true;
  bool External = false; ///< Compiled elsewhere; described for its importers.
  std::vector<Import> Imports;
  std::vector<VariableDecl> Variables;
  std::vector<FunctionDecl> Functions;
  std::vector<ClassDecl> Classes;
  Origin From = 0;
};

/// ModuleDecl::File or its default.
std::string sourceFile(const ModuleDecl &M);

struct ProfileData;

struct ProgramOptions {
  bool ModuleInfo = true; ///< False is D's -betterC.
  /// The size of the runtime's ModuleInfo type: 8, or 0 if it declares none.
  unsigned RuntimeHeaderBytes = 8;
  bool Export = false; ///< On Windows, export records from the DLL.
  bool DebugInfo = false;
  bool Coverage = false;
  uint8_t MinimumCoverage = 0; ///< A percentage.
  bool Instrument = false;     ///< Count executions for a profile.
  std::string InstrumentFile;  ///< Where the program writes it, if not default.
  std::shared_ptr<const ProfileData> Profile; ///< From loadProfile.
  Origin From = 0;
};

struct Program {
  std::vector<ModuleDecl> Modules;
  ProgramOptions Options;
};

} // namespace irgate::core
