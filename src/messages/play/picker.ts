import { readsOtherwise } from '../../engine/notation/dialect.js';
import { kingThreats } from '../../engine/rules/danger.js';
import type { View } from '../../engine/rules/view.js';
import type { CardId, MoveOffer } from '../../engine/state/action.js';
import { variantOf } from '../../engine/variants/index.js';
import { opposite } from '../../engine/vocabulary.js';
import { isVoteGame } from '../../games/play/edit.js';
import type { Look } from '../../games/play/look.js';
import { pieceNoun } from '../../phrases/nouns.js';
import { attackersOf } from '../../words/danger.js';
import { moveWords, oddsWords, offerWords } from '../../words/moves.js';
import { labelled, say } from '../../words/say.js';
import { currentDialect } from '../../words/typing.js';
import { dangerTo } from '../boards/reach.js';
import { handLines, stolenWords } from '../cards/hand.js';
import { button, type Id } from '../controls.js';
import type { Message } from '../message.js';
import { panel, spare } from '../phone.js';
import { clip, lines } from '../text.js';
import { draftWords, voterButtons } from '../votes/buttons.js';
import { choiceRows } from './choice-rows.js';
import { moveChoice, START } from './chooser.js';
import { ownBoard, positionWords } from './position.js';
import { differentCards, turnChooser } from './turn-chooser.js';

const MAX_LISTED_CHOICES = 20;
const MAX_HAND_TEXT = 1300;
/** The first step, with the pieces that can be taken marked. */
const DANGER = 'danger';

/** The odds lead, so that shortening never loses them. */
export const offerLine = (move: MoveOffer): string =>
  clip(labelled(move.san, [...oddsWords(move), moveWords(move, true)].join(', ')), 100);

export const mayHint = ({ game, view }: Look): boolean =>
  !game.terms.rated &&
  !isVoteGame(game) &&
  view.phase === 'play' &&
  Object.values(game.seats).some(({ level }) => level !== null);

/** The id of a control in the Move panel. It holds the game's version, so it works only on the position shown. */
export const tapId = ({ id, version }: { id: string; version: number }, choice: string): Id => [
  'tap',
  id,
  version,
  choice,
];

function kingLines(view: View): (string | false)[] {
  if (!variantOf(view.variant).battles) return [];
  const [own, other] = [kingThreats(view, view.turn), kingThreats(view, opposite(view.turn))];
  return [
    own.length > 0 && `⚠️ ${say('panel-own-king', { attackers: attackersOf(own) })}`,
    other.length > 0 && `⚔️ ${say('panel-other-king', { attackers: attackersOf(other) })}`,
  ];
}

/** The Move panel of the player on turn, at one step of their choice. `gained` is what their last card brought. */
export function movePanel(look: Look, choice = START, lead?: string, gained: CardId[] = []): Message {
  const { game, view, settings } = look;
  const danger = choice === DANGER ? dangerTo(view, view.turn, 'own') : null;
  // With nothing to mark, the picture does not change.
  const hiding = say(danger?.marks?.exposed?.length ? 'button-hide-danger' : 'button-no-danger');
  const extras = [
    danger ? button(hiding, tapId(game, START)) : button(say('button-danger'), tapId(game, DANGER)),
    ...(mayHint(look) ? [button(say('button-hint'), ['hint', game.id])] : []),
    ...voterButtons(look),
  ];
  const { prompt, rows, marks, isFirst } = turnChooser(view, {
    choice,
    idFor: (next) => tapId(game, next),
    extras: [extras],
    // With a line or two of text, all sixteen pieces of chess keep their pictures.
    roomyLines: view.hand.length === 0 ? 5 : undefined,
  });
  const showsHand = isFirst && !danger;
  const ids = gained.length > 0 ? gained : showsHand ? differentCards(view) : [];
  return panel(
    [
      showsHand && stolenWords(view),
      // The picture names the cards, and a tap on one tells what it does.
      showsHand && spare(1, clip(lines(...handLines(view)), MAX_HAND_TEXT)),
      lead,
      draftWords(look),
      ...(danger ? [danger.text] : kingLines(view)),
      ...prompt,
      isFirst && settings.describe && `-# ${positionWords(view)}`,
    ],
    rows,
    ownBoard(look, {
      ...(danger?.marks ?? marks),
      ...(ids.length > 0 && { cards: { why: gained.length > 0 ? 'gained' : 'held', ids } }),
    }),
  );
}

/** Someone who typed Rf1 for the king would tap "Rf1" again, so there each button names its piece. */
function choiceLabel({ san, traveller }: MoveOffer, choices: MoveOffer[]): string {
  const dialect = currentDialect();
  const isUnclear = dialect && choices.some((each) => readsOtherwise(dialect, each.san));
  return isUnclear ? labelled(san, say(pieceNoun(traveller))) : san;
}

/** For typed text that fits several moves. */
export const choiceStep = ({ game }: Look, choices: MoveOffer[]): Message => ({
  content: lines(
    say('choose-which-move'),
    ...choices
      .slice(0, MAX_LISTED_CHOICES)
      .map((move) => `- ${labelled(`**${move.san}**`, offerWords(move, true))}`),
  ),
  rows: choiceRows({
    groups: [
      choices.map((move) => ({ label: choiceLabel(move, choices), value: moveChoice(move), style: 'main' })),
    ],
    idFor: (choice) => tapId(game, choice),
    more: say('more-moves'),
  }),
});
