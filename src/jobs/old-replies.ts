import { squareTargets } from '../engine/marks.js';
import type { Square } from '../engine/vocabulary.js';
import type { BoardOrder, PictureOrder } from '../messages/message.js';
import type { Chore, QueuedReply } from '../messages/queued-reply.js';
import { decode } from '../store/codec.js';

// Private answers that format 1 left in a queue. Their tokens last a quarter of an hour, which outlives an upgrade.

/** The name that format 1 gave those jobs. */
export const OLD_REPLY = 'parcel';

type OldBoard = Omit<BoardOrder, 'view' | 'marks'> & {
  alt: string;
  view: object;
  marks?: { selected: Square[]; targets: Square[] };
};
type OldPicture = OldBoard | Exclude<PictureOrder, BoardOrder>;
type OldChore = { kind: 'export'; gameId: string } | { kind: 'hint'; view: object };

export interface OldReply extends Pick<QueuedReply, 'applicationId' | 'token' | 'via'> {
  message: Omit<QueuedReply['message'], 'picture'> & { pictures?: OldPicture[] };
  chore?: OldChore;
}

const upgradeView = (view: object) => decode('view', JSON.stringify({ ...view, format: 1 }), OLD_REPLY);

function upgradePicture(old: OldPicture): PictureOrder {
  if (old.kind !== 'board') return old;
  const { selected = [], targets = [] } = old.marks ?? {};
  return { ...old, view: upgradeView(old.view), marks: { selected, targets: squareTargets(targets) } };
}

/** A version that no game has keeps an export from being merged with a newer one. */
const upgradeChore = (old: OldChore): Chore =>
  old.kind === 'hint' ? { ...old, view: upgradeView(old.view) } : { ...old, version: -1 };

export function upgradeReply({ message: { pictures, ...message }, chore, ...rest }: OldReply): QueuedReply {
  const [picture] = pictures ?? [];
  return {
    ...rest,
    message: { ...message, picture: picture && upgradePicture(picture) },
    chore: chore && upgradeChore(chore),
  };
}
