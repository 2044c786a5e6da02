import type { RawFile } from 'discord.js';
import { variantOf } from '../../engine/variants/index.js';
import { bodyOf, type Message, type PictureOrder } from '../../messages/message.js';
import { boardPicture } from '../../render/board/scene.js';
import { cardsPicture } from '../../render/cards-picture.js';
import { bracketPicture } from '../../render/charts/bracket.js';
import { chancePicture } from '../../render/charts/chance.js';
import { crosstablePicture } from '../../render/charts/crosstable.js';
import { deckPicture } from '../../render/deck-picture.js';
import { lessonPicture } from '../../render/lessons.js';
import type { Picture } from '../../render/picture.js';
import { makePng } from '../../render/raster/png.js';
import { ratingPicture } from '../../render/rating-chart.js';

export interface Upload extends RawFile {
  alt?: string;
}

export function pictureOf(order: PictureOrder): Picture {
  switch (order.kind) {
    case 'board':
      return boardPicture(order);
    case 'cards':
      return cardsPicture(order.faces, order.showCopies);
    case 'deck':
      return deckPicture(order.names, order.cards);
    case 'lesson':
      return lessonPicture(order.lesson, variantOf(order.variant));
    case 'crosstable':
      return crosstablePicture(order);
    case 'bracket':
      return bracketPicture(order);
    case 'review':
      return chancePicture(order);
    case 'rating':
      return ratingPicture(order.title, order.ratings);
  }
}

/** A message as a request's body and files, with its picture drawn. */
export function requestFor(
  message: Message,
  uploads: Upload[] = [],
): { body: ReturnType<typeof bodyOf>; files: Upload[] } {
  const drawn = (message.picture ? [message.picture] : []).map((order) => ({
    name: `${order.kind === 'lesson' ? order.lesson : order.kind}.png`,
    contentType: 'image/png',
    data: makePng(pictureOf(order)),
    alt: order.alt,
  }));
  const files = [...drawn, ...uploads];
  return { body: bodyOf(message, files), files };
}
