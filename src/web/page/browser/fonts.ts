// Takes the place of src/render/fonts.ts in the bundle. The style sheet brings the same typeface, cut down.

export const font = (size: number): string => `600 ${size}px Inter, system-ui, sans-serif`;
