import { exposedMarks, type Marks, moveTargets } from '../../engine/marks.js';
import { asTurnOf, threatsTo } from '../../engine/rules/danger.js';
import { moveOffers } from '../../engine/rules/moves.js';
import type { View } from '../../engine/rules/view.js';
import type { CardId, MoveOffer } from '../../engine/state/action.js';
import { equipsOf, type Piece, pieceOn, rolesIn, type Table } from '../../engine/state/table.js';
import { variantOf } from '../../engine/variants/index.js';
import { bySquare, COLORS, type Color, opposite } from '../../engine/vocabulary.js';
import {
  cardNoun,
  colorNoun,
  exactChanceNoun,
  pieceNoun,
  roleNoun,
  unlessStill,
  wayOf,
} from '../../phrases/nouns.js';
import { phrase } from '../../phrases/phrase.js';
import { lifeWords, pieceDiceWords } from '../../words/battles.js';
import { cardFace, cardName } from '../../words/card-faces.js';
import { exposedWords } from '../../words/danger.js';
import { byImportance, pieceLabel } from '../../words/position.js';
import { clauses, labelled, say } from '../../words/say.js';
import { type Button, button, buttonRows, type Id, menus } from '../controls.js';
import type { BoardOrder, Message, PictureOrder } from '../message.js';
import { type Part, panel, spare } from '../phone.js';
import { legendOf } from '../posts/legend.js';
import { clip, lines } from '../text.js';

// What is looked up is one word: a square, a square and what travels (`b1-RN`), `danger-white`, or `pieces`.

export const ANY_PIECE = 'pieces';
export const dangerOf = (color: Color): string => `danger-${color}`;

/** The viewer's own side, or for a spectator the one at the bottom. */
export const sideAtStake = ({ view, orientation }: Pick<BoardOrder, 'view' | 'orientation'>): Color =>
  view.viewer === 'spectator' ? orientation : view.viewer;

interface Finding<Text = Part[]> {
  text: Text;
  marks?: Marks;
  /** Other things to look up from here. */
  also: { label: string; choice: string }[];
}

function partLines(table: Table, piece: Piece): string[] {
  const isPair = piece.parts.length > 1;
  return piece.parts.flatMap((part) => [
    ...(isPair && table.house
      ? [
          `- ${say('lookup-part-dice', { part: roleNoun(part.role), dice: pieceDiceWords(table, { ...piece, parts: [part] }) })}`,
        ]
      : []),
    ...lifeWords(table, piece).map((line) => `- ${line}`),
    ...(part.equips ?? []).map(
      ({ id }) =>
        `- ${say(isPair ? 'lookup-part-card' : 'lookup-card', { card: cardNoun(id), part: roleNoun(part.role), text: cardFace(table, id).text })}`,
    ),
  ]);
}

const exactOddsWords = (odds: number, wounds?: true): string =>
  wounds ? say('battle-to-wound', { chance: exactChanceNoun(odds) }) : say(exactChanceNoun(odds));

function reachWords(moves: MoveOffer[]): string {
  const squares = (...kinds: MoveOffer['kind'][]) =>
    [
      ...new Set(
        moves
          .filter(({ kind }) => kinds.includes(kind))
          .sort((a, b) => bySquare(a.to, b.to))
          .map(({ to, chance, wounds }) =>
            chance === null ? to : `${to} (${exactOddsWords(chance, wounds)})`,
          ),
      ),
    ].join(', ');
  const lists = [
    [moves.some(({ battle }) => battle) ? 'attacks' : 'takes', squares('capture')],
    ['goes', squares('quiet', 'castle')],
    ['combines', squares('combine')],
  ] as const;
  return clauses(lists.flatMap(([verb, list]) => (list ? say(`lookup-${verb}`, { squares: list }) : [])));
}

const wayLabel = ({ splits, traveller }: MoveOffer): string =>
  splits ? say('lookup-alone', { piece: pieceNoun(traveller) }) : say('lookup-whole');

function reachOf(table: Table, piece: Piece, travels: string | undefined): Finding {
  const all = moveOffers(asTurnOf(table, piece.color)).filter(({ from }) => from === piece.square);
  const isPair = piece.parts.length > 1;
  const ways = [...new Map(all.map((move) => [move.travels, move])).values()].sort(
    (a, b) => Number(a.splits) - Number(b.splits),
  );
  const chosen = ways.find((way) => way.travels === travels);
  const movesBy = (way: MoveOffer) => all.filter((move) => move.travels === way.travels);
  const targets = moveTargets(chosen ? movesBy(chosen) : all);
  const name = say('lookup-piece', {
    color: colorNoun(piece.color),
    piece: pieceNoun(rolesIn(piece)),
    square: piece.square,
  });
  return {
    text: [
      table.house ? labelled(name, pieceDiceWords(table, piece)) : name,
      ...partLines(table, piece),
      ...(chosen ? [chosen] : ways).map((way) =>
        say(isPair ? 'lookup-pair-reach' : 'lookup-reach', {
          way: wayLabel(way),
          reach: reachWords(movesBy(way)),
        }),
      ),
      ways.length === 0 && say('lookup-no-move'),
      ...[...new Set(chosen?.traveller ?? (isPair ? [] : rolesIn(piece)))].map((role) =>
        spare(
          2,
          `-# ${say(unlessStill(role, phrase('lookup-how', { piece: roleNoun(role), way: wayOf(role) })))}`,
        ),
      ),
      spare(1, legendOf(targets)),
    ],
    marks: { selected: [piece.square], targets },
    also: (isPair ? ways : []).map((way) =>
      way === chosen
        ? { label: say('lookup-every-way'), choice: piece.square }
        : { label: wayLabel(way), choice: `${piece.square}-${way.travels}` },
    ),
  };
}

export function dangerTo(table: Table, color: Color, whose: 'own' | 'side'): Finding<string> {
  const threats = threatsTo(table, color);
  const verb = table.house ? 'attacked' : 'taken';
  const when = table.turn === color ? '-later' : '';
  const side = { color: colorNoun(color) };
  const routes = new Map(
    threats.map(({ attacker, victim }) => [
      attacker.square + victim.square,
      { from: attacker.square, to: victim.square },
    ]),
  );
  return {
    text:
      threats.length === 0
        ? say(`lookup-${whose}-safe`, side)
        : clip(
            lines(
              say(`lookup-${whose}-${verb}${when}`, side),
              ...exposedWords(threats).map((line) => `- ${line}`),
            ),
            1600,
          ),
    marks: {
      exposed: exposedMarks(threats),
      arrows: [...routes.values()].map((route) => ({ ...route, kind: 'threat' })),
    },
    also: [
      {
        label: say('lookup-other-danger', { color: colorNoun(opposite(color)) }),
        choice: dangerOf(opposite(color)),
      },
    ],
  };
}

export const fieldLine = (table: Table, color: Color, id: CardId): string =>
  `-# ${say('status-field', { color: colorNoun(color), card: cardNoun(id), text: cardFace(table, id).text })}`;

export const deckLine = (view: View, color: Color): string =>
  `-# ${say('status-deck', { color: colorNoun(color), count: view.deckSizes[color], discards: view.discards[color].map(cardName).join(', ') || phrase('status-no-discards') })}`;

function findingFor({ view }: BoardOrder, choice: string): Finding {
  // The pieces of a game that has ended, or not yet begun, have a reach too.
  const table: Table = { ...view, phase: 'play' };
  const color = COLORS.find((each) => dangerOf(each) === choice);
  const danger = color && dangerTo(table, color, color === view.viewer ? 'own' : 'side');
  if (danger) return { ...danger, text: [danger.text] };
  const [square = '', travels] = choice.split('-');
  const piece = pieceOn(table, square);
  if (piece) return reachOf(table, piece, travels);
  // A crowded board leaves these out. They come first, so that what is asked stays next to the menus.
  const cards = (variantOf(view.variant).cards ? COLORS : []).flatMap((each) => [
    ...view.fields[each].map(({ id }) => fieldLine(view, each, id)),
    deckLine(view, each),
  ]);
  return { text: [...cards, say('lookup-prompt')], also: [] };
}

/** Shows a piece's reach, or the pieces that can be taken, on any board. The choice comes back as a menu's value or in `idFor`. */
export function reachMessage(
  board: PictureOrder & BoardOrder,
  choice: string,
  idFor: (choice: string) => Id,
  back: Button,
): Message {
  const { view } = board;
  const { text, marks, also } = findingFor(board, choice);
  // Its list needs the room of the two menus.
  const isDanger = choice.startsWith('danger');
  const optionsOf = (color: Color) =>
    view.pieces
      .filter((piece) => piece.color === color)
      .sort(byImportance)
      .map((piece) => ({
        label: [pieceLabel(piece), ...equipsOf(piece).map(({ id }) => cardName(id))].join(', '),
        value: piece.square,
        ...(view.house && { description: pieceDiceWords(view, piece) }),
      }));
  return panel(
    text,
    [
      ...(isDanger ? [] : COLORS).flatMap((color) =>
        menus(say(`lookup-menu-${color}`), idFor(color), optionsOf(color)),
      ),
      ...buttonRows(
        ...also.map((other) => button(other.label, idFor(other.choice))),
        isDanger
          ? button(say('study-button-pieces'), idFor(ANY_PIECE))
          : button(say('study-button-danger'), idFor(dangerOf(sideAtStake(board)))),
        back,
      ),
    ],
    { ...board, events: [], marks },
  );
}
