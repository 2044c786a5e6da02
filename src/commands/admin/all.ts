export { channel } from './channel.js';
export { defaults } from './defaults.js';
export { end } from './end.js';
export { news } from './news.js';
