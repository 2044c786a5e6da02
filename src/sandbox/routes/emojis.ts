import { z } from 'zod';
import { checked } from '../limits.js';
import type { Emoji } from '../model.js';
import { invalid, Refusal } from '../refusal.js';
import type { Routes } from './route.js';

const MAX_BYTES = 256 * 1024;

const emojiBody = z.object({
  name: z.string().regex(/^\w{2,32}$/),
  image: z.string().regex(/^data:image\/(png|gif|jpeg|webp);base64,/),
});

const emojiPayload = (emoji: Emoji) => ({
  ...emoji,
  roles: [],
  require_colons: true,
  managed: false,
  animated: false,
  available: true,
});

export const emojiRoutes: Routes = {
  'GET /applications/*/emojis': ({ world }) => ({ items: world.emojis.map(emojiPayload) }),
  'POST /applications/*/emojis': ({ world, settings }, { body }) => {
    const { name, image } = checked(emojiBody, body);
    const bytes = Buffer.from(image.slice(image.indexOf(',') + 1), 'base64');
    if (bytes.length > MAX_BYTES) throw invalid('image: File cannot be larger than 256.0 kb');
    if (world.emojis.some((each) => each.name === name))
      throw invalid('name: An emoji already has this name');
    if (world.emojis.length >= settings.maxEmojis)
      throw new Refusal(400, 30008, 'Maximum number of emojis reached');
    const emoji = { id: world.newId(), name };
    world.journal.keepUpload(emoji.id, bytes);
    world.save({ emojis: [...world.emojis, emoji] });
    return emojiPayload(emoji);
  },
};
