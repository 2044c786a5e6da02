import { percent } from '../../engine/dice/odds.js';
import type { Exposure } from '../../engine/rules/danger.js';
import type { MoveOffer } from '../../engine/state/action.js';
import { withArticle } from '../../engine/vocabulary.js';
import type { Miss } from '../../study/lessons/judge.js';
import { cardName } from '../../words/card-faces.js';
import { moveWords } from '../../words/moves.js';
import { pieceName, stayerWords } from '../../words/unconverted.js';

const stayedWords = (move: MoveOffer): string =>
  `Only the ${pieceName(move.traveller)} went, and the ${stayerWords(move)} stayed behind`;

function openKingWords(exposures: Exposure[]): string {
  const [open, other] = exposures.filter(({ threats }) => threats.length > 0);
  if (!open?.battle || other) return 'That leaves your king open to attack.';
  return open.battle === 'held'
    ? `The defender holds ${percent(open.chance)} of the time, and then your king is open to attack.`
    : 'When that attack wins, it leaves your king open.';
}

/** Null where the reply says it all. */
export function missWords(miss: Miss, hasDice: boolean): string | null {
  switch (miss.code) {
    case 'misplaced': {
      const { wanted, found } = miss;
      const there =
        found.length > 0
          ? `has ${withArticle(pieceName(found))}, not ${withArticle(wanted.role)},`
          : 'has nothing';
      return `That army is allowed, but it ${there} on ${wanted.square}.`;
    }
    case 'card-unplayed':
      return `A move ends your turn, so play ${cardName(miss.card)} first.`;
    case 'other-bearer':
      return `${cardName(miss.card)} is on the ${miss.found} now, and not on the ${miss.wanted}.`;
    case 'no-pair':
      return 'To make a pair, a piece must land on one of your own.';
    case 'not-taken': {
      const wanted = miss.wanted.length > 1 ? 'the pair' : `the ${pieceName(miss.wanted)}`;
      return miss.move.kind === 'capture' && miss.wanted.length > 1 && miss.move.met?.roles.length === 1
        ? 'That is one piece, and a pair is two.'
        : `That does not ${hasDice ? 'attack' : 'take'} ${wanted}.`;
    }
    case 'other-traveller': {
      const { wanted, move } = miss;
      const asked = wanted.length > 1 ? `the whole ${pieceName(wanted)}` : `the ${pieceName(wanted)} alone`;
      return move.splits ? `${stayedWords(move)}: this needs ${asked}.` : `This needs ${asked}.`;
    }
    case 'not-promoted':
      return miss.move.splits && !miss.move.traveller.includes('pawn')
        ? `${stayedWords(miss.move)}.`
        : 'No pawn has reached the far rank.';
    case 'no-check':
      return 'That is not check, so it cannot be mate.';
    case 'not-mate':
      return `That is not mate, as Black has a way out: the ${moveWords(miss.escape)}.`;
    case 'no-attack':
      return 'That is no attack. Attacks are the red buttons.';
    case 'worse-odds':
      return `That wins ${percent(miss.chance)} of the time, and another attack ${percent(miss.best)}.`;
    case 'king-open':
      return openKingWords(miss.exposures);
    case 'loses':
      return null;
  }
}

export function replyWords(reply: MoveOffer): string {
  const cost = reply.san.endsWith('#') ? '' : ', and you come off worse';
  return `Then Black's ${moveWords(reply)}${cost}.`;
}
