import type { Exposure } from '../../engine/rules/danger.js';
import type { MoveOffer } from '../../engine/state/action.js';
import { cardNoun, chanceNoun, pieceNoun, roleNoun } from '../../phrases/nouns.js';
import type { Miss } from '../../study/lessons/judge.js';
import { movePhrase, stayerNoun } from '../../words/moves.js';
import { say } from '../../words/say.js';

const stayedWords = (move: MoveOffer): string =>
  say('miss-stayed', { piece: pieceNoun(move.traveller), stayer: stayerNoun(move) });

function openKingWords(exposures: Exposure[]): string {
  const [open, other] = exposures.filter(({ threats }) => threats.length > 0);
  if (!open?.battle || other) return say('miss-king-open');
  return say(`miss-king-open-if-${open.battle === 'held' ? 'held' : 'won'}`, {
    chance: chanceNoun(open.chance),
  });
}

/** Null where the reply says it all. */
export function missWords(miss: Miss, hasDice: boolean): string | null {
  switch (miss.code) {
    case 'misplaced':
      return say(miss.found.length > 0 ? 'miss-other-piece' : 'miss-empty-square', {
        found: pieceNoun(miss.found),
        wanted: roleNoun(miss.wanted.role),
        square: miss.wanted.square,
      });
    case 'card-unplayed':
      return say('miss-card-unplayed', { card: cardNoun(miss.card) });
    case 'other-bearer':
      return say('miss-other-bearer', {
        card: cardNoun(miss.card),
        found: roleNoun(miss.found),
        wanted: roleNoun(miss.wanted),
      });
    case 'not-taken': {
      const { wanted, move } = miss;
      const isPair = wanted.length > 1;
      if (isPair && move.kind === 'capture' && move.met?.roles.length === 1) return say('miss-one-piece');
      return say(`miss-${hasDice ? 'attack' : 'take'}-${isPair ? 'pair' : 'piece'}`, {
        piece: pieceNoun(wanted),
      });
    }
    case 'other-traveller': {
      const { wanted, move } = miss;
      const needs = say(wanted.length > 1 ? 'miss-needs-whole' : 'miss-needs-alone', {
        piece: pieceNoun(wanted),
      });
      return move.splits ? `${stayedWords(move)} ${needs}` : needs;
    }
    case 'not-promoted':
      return miss.move.splits && !miss.move.traveller.includes('pawn')
        ? stayedWords(miss.move)
        : say('miss-not-promoted');
    case 'not-mate':
      return say('miss-not-mate', { move: movePhrase(miss.escape) });
    case 'worse-odds':
      return say('miss-worse-odds', { chance: chanceNoun(miss.chance), best: chanceNoun(miss.best) });
    case 'king-open':
      return openKingWords(miss.exposures);
    case 'loses':
      return null;
    default:
      return say(`miss-${miss.code}`);
  }
}

export const replyWords = (reply: MoveOffer): string =>
  say(reply.san.endsWith('#') ? 'miss-reply-mates' : 'miss-reply-gains', { move: movePhrase(reply) });
