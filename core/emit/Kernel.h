// GPU kernels: compiled in a module of their own, and embedded in the host's.
#pragma once

#include "irgate/core/backend/Backend.h"
#include "irgate/core/target/Target.h"

#include <vector>

namespace irgate::core {

enum class Device { Ptx, AmdGpu, Spirv };
inline constexpr llvm::StringRef DeviceNames[] = {"ptx", "amdgpu", "spirv"};

/// A kernel learns which of the launched threads it is from the external
/// function `i32 gpu_thread_index()`.
inline constexpr llvm::StringRef ThreadIndexFunction = "gpu_thread_index";

/// What embedding defines in the host module, with internal linkage: the code,
/// and a pointer that is the runtime's to set. To use one, or a buffer, the
/// host declares an external variable of that name.
inline constexpr llvm::StringRef KernelBlobSymbol = "gpu_kernels";
inline constexpr llvm::StringRef KernelStateSymbol = "gpu_state";

/// Data that the host hands to kernels. The symbol \c Name is its writable
/// descriptor: {i64 device handle, ptr data, word size, i32 flags}.
struct DeviceBuffer {
  std::string Name;
  std::string Bytes;
};

/// Functions are named as in the IR, or without its leading byte 1.
struct KernelOptions {
  Device For = Device::Ptx;
  std::string CPU; ///< By default sm_75 for PTX and gfx900 for AMDGPU.
  /// The host function that must load the kernels before it does anything else.
  /// Its first parameter, if that is a pointer, is the user context.
  std::string Entry;
  /// `i32 (ptr context, ptr state, ptr blob, i32 size)`. The host module must
  /// declare or define it.
  std::string Init = "gpu_init_kernels";
  /// `void (ptr context, ptr message)`, called if Init does not return zero.
  std::string OnError = "gpu_error";
  std::vector<DeviceBuffer> Buffers;
};

/// The target for which to emit the module of kernels.
Target deviceTarget(Device For);

/// Links support functions into \p Host, whose context \p Runtime shares and
/// whose triple and data layout it takes.
llvm::Error linkRuntime(llvm::Module &Host,
                        std::unique_ptr<llvm::Module> Runtime);

/// The PTX text, AMDGPU object or SPIR-V binary of \p Kernels, which is good
/// for nothing afterwards. Each function that it defines with external linkage
/// is a kernel: it returns void, and its plain pointers point into device
/// memory.
llvm::Expected<std::string>
compileKernels(llvm::Module &Kernels, const KernelOptions &Options, Backend &B);

/// Compiles \p Kernels, embeds the result and the buffers in \p Host, and has
/// the entry function begin by loading them. If that fails, it returns Init's
/// result. After an error \p Host is as it was.
llvm::Error embedKernels(llvm::Module &Host, llvm::Module &Kernels,
                         const KernelOptions &Options, Backend &B);

} // namespace irgate::core
