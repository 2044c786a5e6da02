import { type Marks, squareTargets } from '../../engine/marks.js';
import { type CardAction, squaresOfTargets } from '../../engine/rules/card-offers.js';
import { exposuresOf, holdRisks, kingThreats, type Threat } from '../../engine/rules/danger.js';
import { tableAfterUse } from '../../engine/rules/foresee.js';
import type { MoveOffer, Target } from '../../engine/state/action.js';
import { variantOf } from '../../engine/variants/index.js';
import { capitalize, listed } from '../../engine/vocabulary.js';
import type { Look } from '../../games/play/look.js';
import { exposureWords, holdRiskWords } from '../../words/danger.js';
import { offerWords } from '../../words/moves.js';
import { offerLabel, targetWords } from '../../words/targets.js';
import { cardChoice } from '../cards/card-chooser.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';
import { choiceBefore, moveChoice } from './chooser.js';
import { moveMarks, tapId } from './picker.js';
import { ownBoard } from './position.js';

/** A turn that is chosen and not yet made. */
interface Question {
  words: string;
  /** Of the button that makes it, if nothing is risked. */
  label: string;
  choice: string;
  back: string;
  marks: Marks;
  risks: string[];
  /** What it leaves open on the player's king. */
  threats: Threat[];
}

function questionStep(look: Look, { words, label, choice, back, marks, risks, threats }: Question): Message {
  const sure = [...tapId(look.game, choice), 'sure'];
  const attacks = threats.map(({ attacker, victim }) => ({
    from: attacker.square,
    to: victim.square,
    kind: 'threat' as const,
  }));
  const stake = threats.some(({ wounds }) => wounds)
    ? 'If your king loses a defence it is wounded, and if it loses another you lose.'
    : 'If your king falls, you lose.';
  return {
    content: lines(
      words,
      ...risks.map((risk) => `⚠️ ${risk}`),
      threats.length > 0 && `-# ${stake} \`/settings\` can turn the king warning off.`,
    ),
    rows: buttonRows(
      risks.length > 0 ? button('Play anyway', sure, 'danger') : button(label, sure, 'yes'),
      button('Back', tapId(look.game, back)),
    ),
    // The present dangers would be mistaken for those after the move.
    picture: ownBoard(look, { ...marks, arrows: [...(marks.arrows ?? []), ...attacks], dangers: [] }),
  };
}

const warns = ({ view, settings }: Look): boolean => settings.warn && variantOf(view.variant).battles;

/** The one question before a move: because it is risky, because the player always wants one, or both. */
export function questionOfMove(look: Look, move: MoveOffer): Message | null {
  const exposures = warns(look) ? exposuresOf(look.view, move) : [];
  const risks = [...exposureWords(exposures), ...holdRisks(look.view, move).map(holdRiskWords)];
  if (risks.length === 0 && !look.settings.confirm) return null;
  return questionStep(look, {
    words: `Play **${move.san}**? ${capitalize(offerWords(move))}.`,
    label: `Play ${move.san}`,
    choice: moveChoice(move),
    back: choiceBefore(move),
    marks: moveMarks(move),
    risks,
    threats: exposures.flatMap(({ threats }) => threats),
  });
}

const questionOfCard = (
  look: Look,
  action: CardAction,
  rest: Pick<Question, 'words' | 'marks' | 'risks' | 'threats'>,
): Message =>
  questionStep(look, {
    ...rest,
    label: offerLabel(action),
    choice: cardChoice(look.view, action, 'play'),
    back: cardChoice(look.view, { ...action, targets: action.targets.slice(0, -1) }, 'card'),
  });

/** A field card that is used instead of moving can leave the king open as a move can. */
export function questionOfUse(look: Look, action: CardAction): Message | null {
  const { view } = look;
  const after = warns(look) ? tableAfterUse(view, action) : null;
  const threats = after ? kingThreats(after, view.turn) : [];
  if (!after || threats.length === 0) return null;
  return questionOfCard(look, action, {
    words: `${offerLabel(action)}?`,
    marks: { targets: squareTargets(after.lastMove ? [after.lastMove.to] : []) },
    risks: exposureWords([{ battle: null, chance: 1, endsGame: false, threats }]),
    threats,
  });
}

/** Shows how a card's typed targets were understood, for a player who confirms moves. */
export const questionOfTargets = (look: Look, action: CardAction, targets: Target[]): Message =>
  (action.type === 'use' && questionOfUse(look, action)) ||
  questionOfCard(look, action, {
    words: `${offerLabel(action)}: ${listed(targets.map(targetWords))}?`,
    marks: { targets: squareTargets(squaresOfTargets(targets)) },
    risks: [],
    threats: [],
  });
