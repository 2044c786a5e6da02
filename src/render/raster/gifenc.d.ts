declare module 'gifenc' {
  interface FrameOptions {
    palette?: number[][];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  interface Encoder {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array;
  }
  export const GIFEncoder: () => Encoder;
}
