import { readFileSync } from 'node:fs';

export const ASSETS = new URL('../../assets/computer/', import.meta.url);

/** Node's types leave it out. */
declare const WebAssembly: {
  Memory: new (size: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (code: Buffer) => object;
  Instance: new <Kernel>(module: object, imports: object) => { exports: Kernel };
};

/** Starts an inner loop that `npm run build-kernels` compiled, with a memory of its own of at least so many bytes. */
export function loadKernel<Kernel>(
  file: URL | string,
  bytes: number,
): { kernel: Kernel; buffer: ArrayBuffer } {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / 65_536) });
  const code = new WebAssembly.Module(readFileSync(file));
  return {
    kernel: new WebAssembly.Instance<Kernel>(code, { env: { memory } }).exports,
    buffer: memory.buffer,
  };
}
