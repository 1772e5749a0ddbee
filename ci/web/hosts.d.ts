// What the scripts use of their hosts that TypeScript 4.8 does not declare.

declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "deflate");
}

declare module "node:child_process" {
  interface Pipe {
    write(text: string): void;
    setEncoding(encoding: "utf8"): void;
    on(event: "data", listener: (text: string) => void): void;
  }
  function spawn(command: string, args: string[], options: { stdio: ("ignore" | "pipe")[] }): {
    stdio: Pipe[];
    on(event: "exit", listener: () => void): void;
  };
}

declare module "node:fs" {
  function writeFileSync(file: string, text: string, encoding: "base64"): void;
}

declare module "node:url" {
  function pathToFileURL(file: string): URL;
}

declare const process: {
  argv: string[];
  getuid(): number;
  exit(status: number): never;
};
