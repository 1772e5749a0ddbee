#include "irgate/harness/blame/Driver.h"
#include "irgate/core/util/Message.h"

#include <llvm/Support/Regex.h>

using namespace llvm;

namespace irgate::blame {

Arguments withOptions(Arguments Command, const Arguments &More) {
  Command.insert(find(Command, "--"), More.begin(), More.end());
  return Command;
}

/// The program, with its launchers, and perhaps the input.
static Arguments beforeOptions(const Arguments &Command) {
  return {Command.begin(), find_if(Command, [](StringRef Word) {
            return Word.starts_with("-");
          })};
}

std::optional<Driver::Kind> Driver::kindByName(const Arguments &Command) {
  static const Regex Names(
      R"(^(.+-)?(clang|clang\+\+)(-[0-9.]+)?$|^(rustc)$|^(ldc2)$|^(opt)(-[0-9]+)?$)");
  for (const std::string &Word : beforeOptions(Command)) {
    std::string Name = Path(Word).filename();
    if (SmallVector<StringRef> Parts; Names.match(Name, &Parts))
      return !Parts[2].empty()   ? Clang
             : !Parts[4].empty() ? Rustc
             : !Parts[5].empty() ? Ldc
                                 : Opt;
  }
  return std::nullopt;
}

static std::optional<Driver::Kind> kindByVersion(const suite::Invocation &Call,
                                                 StringRef Input) {
  Arguments Question = beforeOptions(Call.Command);
  erase(Question, Input);
  erase(Question, Call.Output.native());
  Question.emplace_back("--version");
  std::optional<ProcessResult> Run =
      expectedToOptional(runProcess(Question, {.Directory = Call.Folder,
                                               .Environment = Call.Environment,
                                               .TimeoutSeconds = 30}));
  if (Run && Run->ok())
    for (auto [Mark, Is] : {std::pair("clang version", Driver::Clang),
                            {"rustc ", Driver::Rustc},
                            {"LLVM D compiler", Driver::Ldc},
                            {"LLVM version", Driver::Opt}})
      if (StringRef(Run->Out).contains(Mark))
        return Is;
  return std::nullopt;
}

Expected<Driver> Driver::recognise(suite::Invocation Call, const Path &Input) {
  Driver D;
  for (const std::string &Word : drop_begin(Call.Command))
    if (std::error_code Ignored; equivalent(Call.Folder / Word, Input, Ignored))
      D.Input = Word;
  std::optional<Kind> Found = kindByName(Call.Command);
  if (!Found)
    Found = kindByVersion(Call, D.Input);
  if (!Found)
    return makeError("'{0}' is not clang, rustc, LDC or opt, whose passes can "
                     "be followed; a script must hand its arguments on to one",
                     Call.Command[0]);
  D.Is = *Found;
  D.Call = std::move(Call);
  return D;
}

Driver Driver::with(const Arguments &More) const {
  Driver D = *this;
  D.Call.Command = withOptions(Call.Command, More);
  return D;
}

Driver Driver::without(ArrayRef<StringRef> Words) const {
  Driver D = *this;
  erase_if(D.Call.Command,
           [&](StringRef Word) { return is_contained(Words, Word); });
  return D;
}

Driver Driver::unoptimised() const {
  if (Is == Clang)
    return with({"-Xclang", "-disable-llvm-passes"});
  if (Is == Rustc)
    return with({"-Cno-prepopulate-passes"});
  // LDC has no such option, and at -O0 its front end writes other IR.
  if (Is == Ldc || Input.empty())
    return with({"-opt-bisect-limit=0"});
  Driver D = *this;
  D.Call.Command = beforeOptions(Call.Command);
  erase(D.Call.Command, Input);
  for (auto [I, Word] : enumerate(Call.Command))
    if (StringRef Name = StringRef(Word).ltrim('-');
        Name.starts_with("mtriple") || Name.starts_with("data-layout"))
      append_range(D.Call.Command, ArrayRef(Call.Command)
                                       .drop_front(I)
                                       .take_front(Name.contains('=') ? 1 : 2));
  return D.with({"-S", Input, "-o", Call.Output.empty() ? "-" : Call.Output});
}

Driver Driver::reading(const Path &File) const {
  Driver D = *this;
  Arguments &Words = D.Call.Command;
  erase(Words, "--");
  auto At = find(Words, Input);
  *At = D.Input = File;
  if (Is == Clang && (At - Words.begin() < 2 || At[-1] != "ir"))
    Words.insert(At, {"-x", "ir"});
  // The options of the preprocessor are now unused, which -Werror would mind.
  return Is == Clang && !is_contained(Words, "-w") ? D.with({"-w"}) : D;
}

Driver Driver::writingBitcode() const {
  Driver D = without({"-S"});
  return Is == Clang ? D.with({"-c"}) : D;
}

Driver Driver::writingAssembly() const {
  if (Is == Clang)
    return without({"-emit-llvm", "-c", "-S"}).with({"-S"});
  if (Is == Ldc)
    return without({"-output-ll", "--output-ll", "-output-bc", "--output-bc"})
        .with({"-output-s"});
  Driver D = *this;
  for (std::string &Word : D.Call.Command)
    if (StringRef(Word).starts_with("--emit=") ||
        StringRef(Word).starts_with("llvm-"))
      Word = Regex("llvm-(ir|bc)").sub("asm", Word);
  return D;
}

Driver Driver::writingTo(const Path &File) const {
  if (Call.Output.empty())
    return *this;
  Driver D = *this;
  for (std::string &Word : D.Call.Command)
    if (StringRef Rest = Word; Rest.consume_back(Call.Output.native()))
      Word = Rest.str() + File.native();
  D.Call.Output = File;
  return D;
}

Arguments Driver::forAnyFolder() const {
  static const Regex Preprocessing(
      "^(-[DUI]|-i(nclude(-pch)?|macros|system|quote|dirafter)|-x|-std=|-M[FTQ]"
      "|-f(file|macro|debug)-prefix-map=)(.*)");
  Arguments Words{Call.Command[0]};
  if (StringRef(Words[0]).contains('/'))
    Words[0] = absolute(Call.Folder / Words[0]).lexically_normal();
  for (size_t I = 1; I < Call.Command.size(); ++I) {
    SmallVector<StringRef> Parts;
    StringRef Before = Call.Command[I - 1];
    if (Is != Clang || Before == "-mllvm" || Before == "-Xclang" ||
        !Preprocessing.match(Call.Command[I], &Parts))
      Words.push_back(Call.Command[I]);
    else if (Parts.back().empty())
      ++I;
  }
  return Words;
}

Driver Driver::listing(ArrayRef<std::string> Functions) const {
  Arguments Options{"-print-after-all"}, Words;
  for (const std::string &Name : Functions)
    Options.push_back("-filter-print-funcs=" + Name);
  for (const std::string &Option : Options) {
    if (Is == Clang)
      Words.emplace_back("-mllvm");
    Words.push_back((Is == Rustc ? "-Cllvm-args=" : "") + Option);
  }
  return with(Words);
}

/// The options of rustc that opt has too, as opt spells them.
static Arguments rustcOptionsForOpt(const Arguments &Command) {
  std::string Level = "-O0";
  Arguments Options;
  for (StringRef Word : Command) {
    if (Word == "-O")
      Level = "-O3";
    Word.consume_front("-C");
    if (Word.consume_front("opt-level="))
      Level = "-O" + Word.str();
    else if (Word.consume_front("llvm-args="))
      append_range(Options, splitCommand(Word));
    else if (Word == "no-vectorize-loops")
      Options.emplace_back("-vectorize-loops=false");
    else if (Word == "no-vectorize-slp")
      Options.emplace_back("-vectorize-slp=false");
  }
  Options.push_back(Level);
  return Options;
}

/// LDC takes LLVM's options among its own, so \p Opt is asked which are which.
static Expected<Arguments> ldcOptionsForOpt(const Arguments &Command,
                                            const std::string &Opt,
                                            unsigned Major) {
  Expected<ProcessResult> Help = runProcess({Opt, "--help-hidden"});
  if (!Help)
    return Help.takeError();
  Arguments Options;
  if (Major < 15)
    Options.emplace_back("-enable-new-pm=0");
  for (StringRef Word : Command)
    if (std::string Name = " --" + Word.ltrim('-').split('=').first.str();
        Word.starts_with("-") && (StringRef(Help->Out).contains(Name + " ") ||
                                  StringRef(Help->Out).contains(Name + "=")))
      Options.push_back(Word.str());
    else if (Word == "-O")
      Options.emplace_back("-O3");
  return Options;
}

Expected<Driver> Driver::standIn(unsigned Major) const {
  if (takesIR())
    return *this;
  if (Is == Clang || Is == Opt)
    return makeError("no argument of '{0}' is the cell's input",
                     Call.Command[0]);
  std::string Program = "opt-" + utostr(Major);
  if (!findTool(Program))
    return makeError("'{0}' does not compile IR, and {1} is not installed to "
                     "take its place",
                     Call.Command[0], Program);
  Expected<Arguments> Options =
      Is == Rustc ? rustcOptionsForOpt(Call.Command)
                  : ldcOptionsForOpt(Call.Command, Program, Major);
  if (!Options)
    return Options.takeError();
  Driver D = *this;
  D.Is = Opt;
  D.Input = "input.ll";
  D.Call.Command = {Program};
  return D.with(*Options).with(
      {"-S", D.Input, "-o", Call.Output.empty() ? "-" : Call.Output});
}

} // namespace irgate::blame
