// Takes the place of @napi-rs/canvas in the bundle, so that src/render paints on the browser's canvas.

export const { Path2D } = globalThis;

export const createCanvas = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(document.createElement('canvas'), { width, height });
