// Takes the place of src/render/fonts.ts in the bundle. The pictures' font would outweigh the whole page.

export const font = (size: number): string => `600 ${size}px system-ui, sans-serif`;
