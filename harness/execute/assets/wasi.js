// Runs a WebAssembly program that imports two calls of WASI and nothing else.
"use strict";
const fs = require("fs");

const host = {
  fd_write(file, chunk) {
    const { buffer } = program.exports.memory;
    const [address, size] = new Uint32Array(buffer, chunk, 2);
    process.stdout.write(Buffer.from(buffer.slice(address, address + size)));
    return 0;
  },
  // Unwinding, where process.exit would drop output that is still on its way.
  proc_exit() {
    throw host;
  },
};

const program = new WebAssembly.Instance(
  new WebAssembly.Module(fs.readFileSync(process.argv[2])),
  { wasi_snapshot_preview1: host },
);
try {
  program.exports.irgate_start();
} catch (thrown) {
  if (thrown !== host) {
    console.error(String(thrown));
    process.exitCode = 1;
  }
}
