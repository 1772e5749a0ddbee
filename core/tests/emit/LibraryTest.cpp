// The core as a front end uses it, without a case.
#include "irgate/testing/Emitting.h"

#include <llvm/IR/IRBuilder.h>

#include <thread>

using namespace irgate;
using namespace irgate::core;
using namespace irgate::test;
using llvm::Error;

namespace {

class Library : public EmitTest {
protected:
  /// The module m, whose function f has the body \p Callback.
  static Program withCallback(BodyCallback Callback,
                              llvm::StringRef Members = R"("imports": [])") {
    Program P = programOf(oneModule(Members));
    FunctionDecl &F = P.Modules[0].Functions.emplace_back();
    F.Name = "f";
    F.Callback = std::move(Callback);
    return P;
  }
  std::string errorIn(const Program &P) {
    return errorOf(emitProgram(P, must(findTarget(Linux)), Context));
  }
};

TEST_F(Library, TheExampleRunsUnderDruntime) {
  REQUIRE_TOOLS("clang", "ldc2");
  Box.write("hello.ll", Box.mustRun({buildPath("example-hello")}));
  Box.mustRun({"clang", "-w", "-fPIC", "-c", "hello.ll"});
  Box.write("app.d", "void main() {}");
  Box.mustRun({"ldc2", "app.d", "hello.o"});
  EXPECT_EQ(Box.mustRun({Box.path("app")}),
            "Hello from a module constructor\n");
}

TEST_F(Library, CallbacksGetLinesAndDebugInfo) {
  Program P = withCallback([](BodyContext &Body) { return Body.startLine(3); });
  P.Options = {.DebugInfo = true, .Coverage = true};
  std::string IR = textOf(*emit(P));
  EXPECT_THAT(IR, HasSubstr("[3 x i64] [i64 4, i64 0, i64 0]"));
  EXPECT_THAT(IR, HasSubstr("!DILocation(line: 3"));
}

TEST_F(Library, MembersAddedMeanwhileAreEmittedAndOrdered) {
  Program P = withCallback([](BodyContext &Body) {
    FunctionDecl Instance;
    Instance.Name = "instance";
    Instance.Does = Role::SharedCtor;
    Instance.Template = true;
    return Body.add(Instance).takeError();
  });
  P.Modules.insert(P.Modules.begin(), {.Name = "user", .Imports = {{"m"}}});
  std::string IR = textOf(*emit(P));
  EXPECT_THAT(IR, HasSubstr("define weak_odr void @_D1m8instanceFZv()"));
  EXPECT_THAT(IR, HasSubstr("i32 0, ptr @_D1m8instanceFZv, [2 x i8]"));
  EXPECT_THAT(IR, HasSubstr("[1 x ptr] [ptr @_D1m12__ModuleInfoZ]"));
}

TEST_F(Library, EarlierUsesFollowAReplacement) {
  Program P = withCallback(
      [](BodyContext &Body) -> Error {
        for (const char *Name : {"code", "table"}) {
          llvm::Constant *Declared = must(Body.symbol(Name));
          EXPECT_EQ(must(Body.symbol(Name)), Declared);
          Body.builder().CreateLoad(Body.builder().getInt8Ty(), Declared);
          VariableDecl V;
          V.Name = Name;
          V.Type = {ValueType::I16};
          must(Body.add(V));
        }
        return Error::success();
      },
      R"("functions": [{"name": "code", "external": true}],
         "variables": [{"name": "table", "type": "i8", "external": true}])");
  std::string IR = textOf(*emit(P));
  EXPECT_THAT(IR, HasSubstr("load i8, ptr @_D1m4codes"));
  EXPECT_THAT(IR, HasSubstr("load i8, ptr @_D1m5tables"));
  EXPECT_THAT(IR, Not(HasSubstr("external global")));
  EXPECT_THAT(textOf(*emit(P, "avr-unknown-unknown")),
              HasSubstr("addrspacecast (ptr @_D1m4codes to ptr addrspace(1))"));
}

TEST_F(Library, ACallbacksFaultsComeBackAsErrors) {
  auto Fault = [&](BodyCallback Callback) {
    return errorIn(withCallback(std::move(Callback)));
  };
  EXPECT_EQ(Fault([](BodyContext &) { return llvm::createStringError("no"); }),
            "module 'm', symbol 'f': no");
  EXPECT_THAT(Fault([](BodyContext &B) { return B.symbol("g").takeError(); }),
              HasSubstr("symbol 'f': unknown name 'g'"));
  EXPECT_THAT(Fault([](BodyContext &B) {
                B.builder().CreateRet(B.builder().getInt8(1));
                return Error::success();
              }),
              HasSubstr("its callback built invalid IR"));
  EXPECT_THAT(Fault([](BodyContext &B) {
                llvm::BasicBlock::Create(B.builder().getContext(), "stray",
                                         &B.function());
                return Error::success();
              }),
              HasSubstr("left the block 'stray' open"));
  EXPECT_EQ(refusalOf(withCallback([](BodyContext &) {
                        return llvm::make_error<UnsupportedError>("not here");
                      }),
                      Linux),
            "not here");
}

TEST_F(Library, CheckingRunsNoCallback) {
  EXPECT_EQ(errorOf(checkProgram(withCallback(
                [](BodyContext &) { return llvm::createStringError("ran"); }))),
            "");
}

TEST_F(Library, MalformedTreesAreErrors) {
  auto Fault = [&](Stmt S) {
    Program P = programOf(oneBody(""));
    P.Modules[0].Functions[0].Body.push_back(std::move(S));
    return errorIn(P);
  };
  EXPECT_THAT(Fault({.Is = Stmt::If}), HasSubstr("expected 1 operands, not 0"));
  EXPECT_THAT(Fault({.Operands = {{.Is = Expr::Binary}}}),
              HasSubstr("expected 2 operands, not 0"));
  EXPECT_THAT(Fault({.Is = Stmt::Let, .Name = "x", .Type = {ValueType::Array}}),
              HasSubstr("an array has one element type"));
  Stmt Deep{.Is = Stmt::Return};
  for (int Level = 0; Level < 500; ++Level) {
    Stmt Outer{.Is = Stmt::Try};
    Outer.Body.push_back(std::move(Deep));
    Deep = std::move(Outer);
  }
  EXPECT_THAT(Fault(std::move(Deep)), HasSubstr("nested more than"));
}

TEST_F(Library, AFaultCarriesItsOrigin) {
  Program P{{{.Name = "m", .Imports = {{"missing", 77}}, .From = 5}}};
  Origin Found = 0;
  llvm::handleAllErrors(checkProgram(P),
                        [&](const ProgramError &E) { Found = E.From; });
  EXPECT_EQ(Found, 77U);
}

TEST_F(Library, EmissionsRunSideBySide) {
  Program P = corpusProgram("program-calculator");
  P.Options.DebugInfo = true;
  std::string Expected = textOf(*emit(P));
  const core::Target T = must(findTarget(Linux));
  auto Repeat = [&] {
    for (int Round = 0; Round < 20; ++Round) {
      llvm::LLVMContext Own;
      EXPECT_EQ(textOf(*must(emitProgram(P, T, Own))), Expected);
    }
  };
  std::jthread Other(Repeat);
  Repeat();
}

TEST_F(Library, ALongChainOfImportsNeedsNoRecursion) {
  constexpr int Length = 10000;
  Program P;
  for (int I = 0; I < Length; ++I)
    P.Modules.push_back({.Name = "m" + std::to_string(I),
                         .Imports = {{"m" + std::to_string(I + 1)}}});
  P.Modules.push_back(corpusProgram("shared-ctor").Modules[0]);
  P.Modules.back().Name = "m" + std::to_string(Length);
  std::unique_ptr<llvm::Module> M = emit(P);
  EXPECT_EQ(M->getNamedGlobal("_D2m012__ModuleInfoZ")
                ->getInitializer()
                ->getAggregateElement(0U)
                ->getUniqueInteger(),
            0x80000400);
}

} // namespace
