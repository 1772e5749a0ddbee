// A refutation as a program: the function, stand-ins for what it calls, and a
// main function that gives it the input and prints what it does.
#include "irgate/harness/prove/replay/Replay.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DerivedTypes.h>

using namespace llvm;

namespace irgate::prove {
namespace {

class DriverWriter {
public:
  DriverWriter(const Function &F, Input &Given)
      : F(F), Given(Given), T(Given.T) {}

  std::string write(StringRef Text, size_t MostCalls, const Spot &Shown) {
    for (StringRef Line : split(Text.rtrim('\n'), '\n')) {
      auto Named =
          find_if(make_second_range(F.Symbols), [&](const Symbol &Each) {
            return Each.Line == Line && Each.Name != F.Self.Name;
          });
      if (Named == make_second_range(F.Symbols).end())
        Out << Line << "\n";
      else if ((*Named).IsFunction)
        standIn(*Named);
      else
        variable(*Named);
    }
    if (F.Self.Name == "@main")
      Program.replace(Program.find("@main("), strlen("@main"), "@irgate.main");
    main(Shown);
    support(MostCalls);
    return Program + Strings;
  }

private:
  std::string temporary() { return "%t" + utostr(++Temporaries); }

  std::string emit(const Twine &Instruction) {
    std::string Name = temporary();
    Out << "  " << Name << " = " << Instruction << "\n";
    return Name;
  }

  void print(const Twine &Format, const Twine &Argument = "") {
    std::string Name = "@irgate.text" + utostr(++Temporaries),
                Text = Format.str();
    raw_string_ostream Constant(Strings);
    Constant << Name << " = private constant [" << Text.size() + 1
             << " x i8] c\"";
    printEscapedString(Text, Constant);
    Constant << "\\00\"\n";
    emit("call i32 (ptr, ...) @printf(ptr " + Name + Argument + ")");
  }

  /// Numbers are printed as their bits, and pointers by their place in the
  /// input.
  void show(Type *Ty, const std::string &Name) {
    std::string Typed = typeText(Ty) + " " + Name;
    if (!isModelled(Ty) || !isInMainSpace(Ty) ||
        (Ty->isVectorTy() && Ty->isPtrOrPtrVectorTy()))
      return;
    if (Ty->isPointerTy())
      return print(" %lld",
                   ", i64 " + emit("call i64 @irgate.place(" + Typed + ")"));
    if (Ty->isAggregateType()) {
      for (unsigned At = 0;
           Type *Member = ExtractValueInst::getIndexedType(Ty, At); ++At)
        show(Member, emit("extractvalue " + Typed + ", " + Twine(At)));
      return;
    }
    unsigned Width = F.Layout.getTypeSizeInBits(Ty),
             Wide = alignTo(Width + 1, 64) + 64;
    std::string Bits = emit(formatv("bitcast {0} to i{1}", Typed, Width));
    Bits = emit(formatv("zext i{0} {1} to i{2}", Width, Bits, Wide));
    for (unsigned At = alignTo(Width, 64); At > 0; At -= 64) {
      std::string Part =
          emit(formatv("lshr i{0} {1}, {2}", Wide, Bits, At - 64));
      print(" 0x%llx",
            ", i64 " + emit(formatv("trunc i{0} {1} to i64", Wide, Part)));
    }
  }

  static std::string address(const Object &In, int64_t Offset) {
    bool IsGiven = In.Is == Object::Given;
    return formatv("getelementptr (i8, ptr {0}, i64 {1})",
                   IsGiven ? "@irgate.objects" : In.Name,
                   Offset + int64_t(IsGiven ? In.Number * GivenObjectSize : 0));
  }

  bool isReachable(const Object &In) const {
    return In.Is == Object::Given ||
           (In.Is == Object::Variable && F.Symbols.contains(In.Name));
  }

  /// Takes a constant of \p Ty from the front of \p From.
  std::string constant(ArrayRef<Lane> &From, Type *Ty) {
    if (isModelled(Ty) && (Ty->isAggregateType() || Ty->isVectorTy())) {
      SmallVector<std::string> Members;
      uint64_t Count = Ty->isStructTy() ? Ty->getStructNumElements()
                       : Ty->isArrayTy()
                           ? Ty->getArrayNumElements()
                           : cast<FixedVectorType>(Ty)->getNumElements();
      for (uint64_t At = 0; At < Count; ++At)
        Members.push_back(
            typed(From, GetElementPtrInst::getTypeAtIndex(Ty, At)));
      StringRef Brackets = Ty->isArrayTy()                    ? "[]"
                           : Ty->isVectorTy()                 ? "<>"
                           : cast<StructType>(Ty)->isPacked() ? "<{}>"
                                                              : "{}";
      size_t Half = Brackets.size() / 2;
      return (Brackets.take_front(Half) + join(Members, ", ") +
              Brackets.drop_front(Half))
          .str();
    }
    const Lane &L = From.consume_front();
    if (auto At = Given.locate(L); At && isReachable(*At->first))
      return address(*At->first, At->second.getSExtValue());
    const APInt *Bits = T.valueOf(L.Bits);
    if (!Bits || Bits->isZero())
      return Ty->isIntegerTy() ? "0" : "zeroinitializer";
    std::string Number =
        toString(*Bits, 10, /*Signed=*/Bits->getBitWidth() > 1);
    return Ty->isIntegerTy()
               ? Number
               : formatv("{0} (i{1} {2} to {3})",
                         Ty->isPointerTy() ? "inttoptr" : "bitcast",
                         Bits->getBitWidth(), Number, typeText(Ty))
                     .str();
  }

  std::string typed(ArrayRef<Lane> &From, Type *Ty) {
    return typeText(Ty) + " " + constant(From, Ty);
  }

  void variable(const Symbol &Named) {
    if (Named.Bytes)
      Out << Named.Line << "\n";
    else
      Out << Named.Name << " = "
          << (StringRef(Named.Line).contains(" thread_local") ? "thread_local "
                                                              : "")
          << "global [" << Named.Size << " x i8] zeroinitializer, align "
          << std::max<uint64_t>(Named.Align, 16) << "\n";
  }

  void standIn(const Symbol &Named) {
    StringRef Header = Named.Line;
    if (isKnownToCompilers(Named) || Named.MayBeNull || Named.Name == "@main") {
      Out << Header << "\n";
      return;
    }
    Header =
        Header.take_front(Header.rfind(')') + 1).drop_front(strlen("declare"));
    Out << "define" << Header << " {\nentry:\n";
    bool IsSeen = Named.Promises.memoryUse().all() & MemoryUse::Write;
    if (IsSeen) {
      print("calls %s", ", ptr " + nameText(Named.Name));
      for (auto [Index, Ty] : enumerate(Named.Parameters))
        show(Ty, "%" + utostr(Index));
      print("\n");
      Out << "  call void @irgate.called()\n";
    }
    std::string Type = typeText(Named.Result), Result = "poison";
    if (std::vector<Lanes> Results = Given.Results[Named.Name];
        !Named.Result->isVoidTy()) {
      std::string Counter = "@irgate.count" + utostr(++Temporaries);
      Strings += Counter + " = private global i32 0\n";
      std::string Number = emit("atomicrmw add ptr " + Counter + ", i32 " +
                                Twine(int(IsSeen)) + " monotonic");
      for (auto [Index, Each] : enumerate(Results)) {
        ArrayRef<Lane> Rest = Each;
        std::string IsThis =
            emit("icmp eq i32 " + Number + ", " + Twine(Index));
        Result = emit("select i1 " + IsThis + ", " + typed(Rest, Named.Result) +
                      ", " + Type + " " + Result);
      }
      Type += " " + Result;
    }
    Out << "  ret " << Type << "\n}\n";
  }

  std::string nameText(StringRef Name) {
    std::string Constant = "@irgate.name" + utostr(++Temporaries);
    raw_string_ostream Text(Strings);
    Text << Constant << " = private constant [" << Name.size() + 1
         << " x i8] c\"";
    printEscapedString(Name, Text);
    Text << "\\00\"\n";
    return Constant;
  }

  /// The attributes that a call must repeat.
  static std::string passing(const Attributes &Of) {
    std::string Text;
    for (const Attribute &A : Of.all())
      if (A.Name == "byval" || A.Name == "sret")
        Text += A.Name + "([" + A.Argument + " x i8]) ";
      else if (roleOf(A.Name) == Role::Essential ||
               (A.Name == "align" && Of.has("byval")))
        Text += A.Name + " " + A.Argument + " ";
    return Text;
  }

  void fillMemory() {
    for (const Object &In : Given.Objects)
      for (const auto &[Offset, Each] : In.Initial) {
        bool IsPointer = Given.locate(Each.Of).has_value();
        Lane Content = IsPointer
                           ? Each.Of
                           : assemble(T, Each, F.Layout.isBigEndian(), false);
        if (!isReachable(In) || Given.isNull(Content) ||
            (IsPointer && Each.Index > 0))
          continue;
        ArrayRef<Lane> Rest = Content;
        LLVMContext &Context = F.Self.Result->getContext();
        Out << "  store "
            << typed(Rest, IsPointer ? cast<Type>(PointerType::get(Context, 0))
                                     : Type::getInt8Ty(Context))
            << ", ptr " << address(In, Offset) << ", align 1\n";
      }
  }

  void main(const Spot &Shown) {
    Out << "\ndefine i32 @main() {\n";
    fillMemory();
    SmallVector<std::string> Arguments;
    for (auto [Index, Ty] : enumerate(F.Self.Parameters)) {
      ArrayRef<Lane> Rest = Given.Arguments[Index];
      Arguments.push_back(typeText(Ty) + " " +
                          passing(F.Self.Promises.parameter(Index)) +
                          constant(Rest, Ty));
    }
    Type *Result = F.Self.Result;
    std::string Call = "call " + passing(F.Self.Promises.Result) +
                       typeText(Result) + " " +
                       (F.Self.Name == "@main" ? "@irgate.main" : F.Self.Name) +
                       "(" + join(Arguments, ", ") + ")";
    if (Result->isVoidTy())
      Out << "  " << Call << "\n";
    std::string Returned = Result->isVoidTy() ? "" : emit(Call);
    print("returns");
    show(Result, Returned);
    if (Shown.In) {
      print("\nleaves");
      Type *Ty = IntegerType::get(Result->getContext(), 8 * Shown.Size);
      if (Shown.IsPointer)
        Ty = PointerType::get(Result->getContext(), 0);
      show(Ty, emit("load " + typeText(Ty) + ", ptr " +
                    address(*Shown.In, Shown.Offset) + ", align 1"));
    }
    print("\n");
    Out << "  ret i32 0\n}\n";
  }

  void support(size_t MostCalls) {
    uint64_t Size = Given.GivenObjects * GivenObjectSize;
    Out << formatv(R"(
; What the input points to: object1, and {0} bytes later object2, and so on.
@irgate.objects = global [{1} x i8] zeroinitializer, align 64
@irgate.calls = private global i32 0

; The offset of a pointer in those objects, -1 for null, and -2 for any other.
define private i64 @irgate.place(ptr %pointer) {{
  %address = ptrtoint ptr %pointer to i64
  %start = ptrtoint ptr @irgate.objects to i64
  %offset = sub i64 %address, %start
  %inside = icmp ult i64 %offset, {1}
  %null = icmp eq ptr %pointer, null
  %other = select i1 %null, i64 -1, i64 -2
  %place = select i1 %inside, i64 %offset, i64 %other
  ret i64 %place
}

; Ends the program once the calls have differed.
define private void @irgate.called() {{
  %earlier = atomicrmw add ptr @irgate.calls, i32 1 monotonic
  %enough = icmp eq i32 %earlier, {2}
  br i1 %enough, label %end, label %more
end:
  call void @exit(i32 0)
  unreachable
more:
  ret void
}
)",
                   GivenObjectSize, Size, MostCalls - 1);
    if (!F.Symbols.contains("@printf"))
      Out << "declare i32 @printf(ptr, ...)\n";
    if (!F.Symbols.contains("@exit"))
      Out << "declare void @exit(i32)\n";
  }

  const Function &F;
  Input &Given;
  Terms &T;
  std::string Program, Strings;
  raw_string_ostream Out{Program};
  unsigned Temporaries = 0;
};

} // namespace

std::string withDriver(StringRef Text, const Function &F, Input &Given,
                       size_t MostCalls, const Spot &Shown) {
  return DriverWriter(F, Given).write(Text, MostCalls, Shown);
}

} // namespace irgate::prove
