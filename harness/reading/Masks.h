// Keeping a reader from rewriting what it reads.
//
// Every LLVM edits a module as it reads it. It resets the attributes of
// intrinsics, upgrades calls of old ones, changes how some module flags merge,
// and copies others onto functions. Two different files can so become one
// module. The reader finds all those places by name, so we change the names
// before it looks, and change them back afterwards:
//
//   declare void @llvm.trap() cold   ->   declare void @llvm-trap() cold
//   !{i32 1, !"PIC Level", i32 2}    ->   !{i32 1, !"\D0IC Level", i32 2}
#pragma once

#include "irgate/harness/reading/Bitstream.h"

namespace irgate::reading {

class Masks {
public:
  /// Masks the keys of the module flags that readers act on, in text or in
  /// bitcode.
  void maskFlags(std::string &Bytes);

  /// Masks the intrinsics that text declares. People who write IR leave out the
  /// attributes, so with \p Trusting such a declaration gets LLVM's.
  void maskIntrinsics(std::string &Text, bool Trusting);
  void maskIntrinsics(std::string &Bitcode, const BitcodeFacts &Facts);

  /// A bitcode reader turns strictfp into nobuiltin on a call in a function
  /// that is not strictfp itself. The mask is swiftasync, which is printed in
  /// the same place, and which no function can have.
  void maskStrictFp(std::string &Bitcode, const BitcodeFacts &Facts);

  /// Since LLVM 20, x86_mmx is read as <1 x i64>.
  void maskMmx(std::string &Text);

  /// The reader itself gives the intrinsics their names back, before it prints.
  std::string unmask(std::string Printed) const;

  /// For Question::IntrinsicMask.
  char intrinsicMask() const { return Dot; }
  bool empty() const { return !Dot && !Mmx && Keys.empty(); }

private:
  char Dot = 0;
  bool Mmx = false, StrictFp = false;
  std::vector<llvm::StringRef> Keys;
};

} // namespace irgate::reading
