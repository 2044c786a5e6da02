import { pieceNoun } from '../../src/phrases/nouns.js';
import { actionRefusal, formationRefusal } from '../../src/words/action-refusals.js';
import { fenRefusal } from '../../src/words/fen-refusals.js';
import { moveRefusal } from '../../src/words/move-refusals.js';
import { say } from '../../src/words/say.js';

// The engine's codes in English.

export const pieceName = (roles) => say(pieceNoun(roles));
export const actionRefusalWords = (why) => say(actionRefusal(why));
export const formationRefusalWords = (why) => say(formationRefusal(why));
export const fenRefusalWords = (why) => say(fenRefusal(why));
export const moveRefusalWords = (why) => say(moveRefusal(why));

/** Matches a cause wherever it stands in a sentence, so with or without a capital. */
export const naming = (cause) =>
  new RegExp(
    cause.replace(/[^\w\s]/g, '\\$&').replace(/^[a-z]/, (first) => `[${first}${first.toUpperCase()}]`),
  );
