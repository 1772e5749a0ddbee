#include "irgate/harness/tests/prove/RandomFunctions.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::test {
namespace {

class FunctionWriter {
public:
  explicit FunctionWriter(std::mt19937 &Random) : Random(Random) {}

  std::string write() {
    Text =
        "declare i32 @use(i32)\n"
        "define i32 @f(i32 noundef %a, i32 noundef %b, ptr noundef %p, ptr "
        "noundef %q) {\n"
        "%v0 = alloca i32\n%v1 = alloca i32\n%v2 = alloca i32\n"
        "%i0 = alloca i32\n%i1 = alloca i32\n%i2 = alloca i32\n"
        "store i32 %a, ptr %v0\nstore i32 %b, ptr %v1\nstore i32 1, ptr %v2\n";
    statements(2);
    std::string Result = number(2);
    return Text + "ret i32 " + Result + "\n}\n";
  }

private:
  std::string oneOf(ArrayRef<const char *> Words) {
    return Words[Random() % Words.size()];
  }
  std::string label() { return "l" + std::to_string(++Names); }

  /// A braced list evaluates the operands in order, on every compiler.
  std::string fill(StringRef Pattern,
                   std::initializer_list<std::string> Operands) {
    std::string Line;
    const std::string *Next = Operands.begin();
    for (char C : Pattern)
      Line += C == '$' ? *Next++ : std::string(1, C);
    return Line + "\n";
  }
  void line(StringRef Pattern, std::initializer_list<std::string> Operands) {
    Text += fill(Pattern, Operands);
  }
  std::string value(StringRef Pattern,
                    std::initializer_list<std::string> Operands) {
    std::string Name = "%t" + std::to_string(++Names);
    Text += Name + " = " + fill(Pattern, Operands);
    return Name;
  }

  std::string address() {
    std::string Index = Random() % 2 ? oneOf({"0", "1", "2"})
                                     : value("and i32 $, 3", {number(0)});
    return value("getelementptr i32, ptr $, i32 $",
                 {oneOf({"%p", "%q"}), Index});
  }

  std::string condition(unsigned Depth) {
    return value("icmp $ i32 $, $",
                 {oneOf({"eq", "ne", "slt", "ult", "sge", "ugt"}),
                  number(Depth), number(0)});
  }

  std::string number(unsigned Depth) {
    if (Depth == 0)
      return Random() % 3
                 ? value("load i32, ptr $", {oneOf({"%v0", "%v1", "%v2"})})
                 : oneOf({"0", "1", "2", "7", "-1", "255", "-2147483648"});
    auto Part = [&] { return number(Random() % Depth); };
    switch (Random() % 12) {
    case 0:
      return value("select i1 $, i32 $, i32 $",
                   {condition(Depth - 1), Part(), Part()});
    case 1:
      return value("$ i32 $, $", {oneOf({"shl", "lshr", "ashr"}), Part(),
                                  value("and i32 $, 31", {Part()})});
    case 2:
      return value("$ i32 $, $", {oneOf({"udiv", "sdiv", "urem", "mul"}),
                                  Part(), oneOf({"2", "4", "16"})});
    case 3:
      return value("load i32, ptr $", {address()});
    case 4:
      return value("$ i8 $ to i32",
                   {oneOf({"sext", "zext"}),
                    Random() % 2 ? value("load i8, ptr $", {address()})
                                 : value("trunc i32 $ to i8", {Part()})});
    case 5:
      return value(
          "call i32 @llvm.$.i32(i32 $, i32 $)",
          {oneOf({"smin", "umax", "uadd.sat", "ssub.sat"}), Part(), Part()});
    case 6:
      return value(
          "call i32 @llvm.fptosi.sat.i32.f32(float $)",
          {value("$ float $, $", {oneOf({"fadd", "fsub", "fmul", "fdiv"}),
                                  value("sitofp i32 $ to float", {Part()}),
                                  oneOf({"2.0", "3.0", "-0.5"})})});
    case 7:
      return value("call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> $)",
                   {value("insertelement <4 x i32> $, i32 $, i32 1",
                          {value("load <4 x i32>, ptr $, align 4", {address()}),
                           Part()})});
    default:
      return value("$ i32 $, $",
                   {oneOf({"add", "sub", "and", "or", "xor"}), Part(), Part()});
    }
  }

  void arm(const std::string &Name, const std::string &End, unsigned Depth) {
    line("$:", {Name});
    statements(Depth);
    line("br label %$", {End});
  }

  void statement(unsigned Depth) {
    std::string First = label(), Second = label(), End = label();
    std::string Variable = oneOf({"%v0", "%v1", "%v2"}),
                Counter = "%i" + std::to_string(Depth);
    switch (Random() % (Depth == 0 ? 5 : 9)) {
    case 0:
      return line("store i32 $, ptr $", {number(1), address()});
    case 1:
      return line("store i16 $, ptr $",
                  {value("trunc i32 $ to i16", {number(0)}), address()});
    case 2:
      return line("store i32 $, ptr $",
                  {value("call i32 @use(i32 $)", {number(1)}), Variable});
    case 3:
    case 4:
      return line("store i32 $, ptr $", {number(2), Variable});
    case 5:
      line("store i32 $, ptr $\nbr label %$\n$:",
           {value("and i32 $, 7", {number(0)}), Counter, First, First});
      line("br i1 $, label %$, label %$\n$:",
           {value("icmp eq i32 $, 0", {value("load i32, ptr $", {Counter})}),
            End, Second, Second});
      line("store i32 $, ptr $",
           {value("add i32 $, -1", {value("load i32, ptr $", {Counter})}),
            Counter});
      statements(Depth - 1);
      return line("br label %$\n$:", {First, End});
    case 6:
      line("switch i32 $, label %$ [ i32 0, label %$ i32 2, label %$ ]",
           {number(0), End, First, Second});
      break;
    default:
      line("br i1 $, label %$, label %$", {condition(1), First, Second});
    }
    arm(First, End, Depth - 1);
    arm(Second, End, 0);
    line("$:", {End});
  }

  void statements(unsigned Depth) {
    for (unsigned Count = 1 + Random() % 2; Count > 0; --Count)
      statement(Depth);
  }

  std::mt19937 &Random;
  std::string Text;
  unsigned Names = 0;
};

} // namespace

std::string randomFunction(std::mt19937 &Random) {
  return FunctionWriter(Random).write();
}

static bool mutateOne(Instruction &I, std::mt19937 &Random) {
  unsigned Kind = Random() % 4;
  if (auto *Branch = dyn_cast<BranchInst>(&I);
      Branch && Branch->isConditional()) {
    Branch->swapSuccessors();
  } else if (auto *Compare = dyn_cast<ICmpInst>(&I); Compare && Kind > 0) {
    Compare->setPredicate(
        CmpInst::Predicate(CmpInst::FIRST_ICMP_PREDICATE + Random() % 10));
  } else if (isa<StoreInst>(I) && Kind == 0) {
    I.eraseFromParent();
  } else if (I.mayReadOrWriteMemory() && Kind == 1) {
    Instruction *To = I.getPrevNode();
    while (To && !To->mayReadOrWriteMemory() && !is_contained(I.operands(), To))
      To = To->getPrevNode();
    if (!To || is_contained(I.operands(), To) || I.isTerminator())
      return false;
    I.moveBefore(To->getIterator());
  } else if ((isa<BinaryOperator>(I) || isa<CmpInst>(I)) && Kind < 2) {
    I.getOperandUse(0).swap(I.getOperandUse(1));
  } else if (isa<BinaryOperator, PHINode, SelectInst, StoreInst,
                 GetElementPtrInst>(I)) {
    auto *Operand = I.op_begin() + Random() % I.getNumOperands();
    auto *Constant = dyn_cast<ConstantInt>(*Operand);
    if (!Constant || (isa<PHINode>(I) && I.getNumOperands() > 2))
      return false;
    Operand->set(
        ConstantInt::get(Constant->getType(), Constant->getValue() + 1));
  } else {
    return false;
  }
  return true;
}

void mutate(Module &M, std::mt19937 &Random) {
  constexpr unsigned MostTries = 20;
  std::vector<Instruction *> All;
  for (Instruction &I : instructions(M.getFunction("f"))) {
    I.dropPoisonGeneratingAnnotations();
    All.push_back(&I);
  }
  for (unsigned Try = 0; Try < MostTries; ++Try)
    if (mutateOne(*All[Random() % All.size()], Random))
      return;
}

} // namespace irgate::test
