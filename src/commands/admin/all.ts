export { channel } from './channel.js';
export { defaults } from './defaults.js';
export { end } from './end.js';
export { links } from './links.js';
export { news } from './news.js';
export { panel } from './panel.js';
export { puzzle } from './puzzle.js';
export { rule } from './rule.js';
