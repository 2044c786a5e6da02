// biome-ignore-all lint/a11y/useSemanticElements: a table cannot keep its cells square
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid the cells take the focus, not the rows

import { useRef, useState } from 'preact/hooks';
import type { Marks, TargetMark } from '../../../engine/marks.js';
import { checkedKing, type View } from '../../../engine/rules/view.js';
import type { GameEvent } from '../../../engine/state/events.js';
import { hasSpareLife, type Piece, pieceOn, rolesIn } from '../../../engine/state/table.js';
import { variantOf } from '../../../engine/variants/index.js';
import { type Color, fileOf, makeSquare, rankOf, type Square } from '../../../engine/vocabulary.js';
import { pieceNoun, roleNoun, variantNoun } from '../../../phrases/nouns.js';
import { phrase } from '../../../phrases/phrase.js';
import { looksOf } from '../../../render/board/grid.js';
import { oddsText } from '../../../render/board/marks.js';
import { squareSprite } from '../../../render/board/squares.js';
import { shortWinWords } from '../../../words/battles.js';
import { burdenWords } from '../../../words/position.js';
import { listOf, say } from '../../../words/say.js';
import { Art, glyphSprite, SQUARE } from './art.js';
import { Dice } from './dice.js';
import type { Dragging, Grip } from './dragging.js';
import type { Motion, Rolled } from './motion.js';

interface Props {
  view: View;
  /** As it is drawn: with a move that is on its way to the server. */
  pictured: View;
  events: GameEvent[];
  marks: Marks;
  isLookUp: boolean;
  orientation: Color;
  motion: Motion | undefined;
  dragging: Dragging;
  canLift(square: Square): boolean;
  gripOf(square: Square): Grip;
}

function pieceWords(piece: Piece): string {
  const roles = rolesIn(piece);
  const parts = roles.length > 1 ? ` (${listOf(roles.map((role) => say(roleNoun(role))))})` : '';
  return `${say('page-piece', { side: piece.color, piece: pieceNoun(roles) })}${parts}${burdenWords(piece)}`;
}

function targetWords({ kind, chance = null, splitOnly }: TargetMark, wounds?: true): string {
  const target =
    kind === 'capture' && chance !== null
      ? phrase('page-square-attack', { odds: shortWinWords(chance, wounds) })
      : phrase(`page-square-${kind}`);
  return splitOnly ? say('page-square-split', { target }) : say(target);
}

/** On a phone, whoever has scrolled down to a button needs the board again. */
export const showBoard = () => document.querySelector('.board')?.scrollIntoView({ block: 'nearest' });

/** A grid of named squares, of which one at a time takes the keyboard's focus. */
export function Board(props: Props) {
  const { view, pictured, events, marks, isLookUp, orientation, motion, dragging } = props;
  const { files, ranks } = variantOf(view.variant);
  const grid = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<Square | null>(null);

  const isWhite = orientation === 'white';
  const squareAt = (column: number, row: number) =>
    isWhite ? makeSquare(column, ranks - 1 - row) : makeSquare(files - 1 - column, row);
  const placeOf = (square: Square): [number, number] =>
    isWhite ? [fileOf(square), ranks - 1 - rankOf(square)] : [files - 1 - fileOf(square), rankOf(square)];
  const tabStop = focused ?? squareAt(files >> 1, ranks - 1);

  function onKeyDown(event: KeyboardEvent, square: Square): void {
    const [column, row] = placeOf(square);
    const steps: Record<string, [number, number]> = {
      ArrowLeft: [column - 1, row],
      ArrowRight: [column + 1, row],
      ArrowUp: [column, row - 1],
      ArrowDown: [column, row + 1],
      Home: [0, row],
      End: [files - 1, row],
      PageUp: [column, 0],
      PageDown: [column, ranks - 1],
    };
    const step = steps[event.key];
    if (event.altKey || event.metaKey) return;
    if (step) grid.current?.querySelector<HTMLElement>(`[data-square="${squareAt(...step)}"]`)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') props.gripOf(square).tap();
    else return;
    event.preventDefault();
  }

  // A picture writes each target's name on it, for the buttons below. Here a dot is enough.
  const lookOf = looksOf(pictured, orientation, SQUARE, { ...marks, targets: [] }, events);
  const checked = checkedKing(view);

  function cell(column: number, row: number) {
    const square = squareAt(column, row);
    const target = marks.targets?.find((each) => each.square === square);
    const look = lookOf(square);

    if (dragging.dragged?.from === square) look.piece = undefined;
    if (target && target.kind !== 'quiet') look.figures = [...(look.figures ?? []), target.kind];
    const hasOdds = typeof target?.chance === 'number';
    if (hasOdds) look.risk = undefined;
    const piece = pieceOn(view, square);
    const wounds = (hasOdds && piece && hasSpareLife(view, piece)) || undefined;
    const words = [
      square,
      piece ? pieceWords(piece) : say('page-square-empty'),
      square === checked && say('page-square-check'),
      marks.dangers?.some(({ king }) => king === square) && say('page-square-danger'),
      target && targetWords(target, wounds),
    ];
    const classes = [
      'square',
      props.canLift(square) && 'liftable',
      target && !isLookUp && 'target',
      target && dragging.dragged?.over === square && 'over',
    ];
    return (
      <div
        key={square}
        role="gridcell"
        class={classes.filter(Boolean).join(' ')}
        data-square={square}
        data-file={row === ranks - 1 ? square.charAt(0) : undefined}
        data-rank={column === 0 ? square.slice(1) : undefined}
        aria-label={words.filter(Boolean).join(', ')}
        aria-selected={marks.selected?.includes(square) ?? false}
        tabIndex={square === tabStop ? 0 : -1}
        onFocus={() => setFocused(square)}
        onKeyDown={(event) => onKeyDown(event, square)}
        {...dragging.handlers(() => props.gripOf(square))}
      >
        <Art sprite={squareSprite(look)} />
        {target?.kind === 'quiet' && (
          <span class={look.piece ? 'ring' : `dot ${target.splitOnly ? 'split' : ''}`} />
        )}
        {target?.kind === 'combine' && <span class="plus" />}
        {hasOdds && <span class="odds">{oddsText(target.chance ?? 0)}</span>}
        {wounds && <span class="odds stake">{say('page-wound')}</span>}
        <span class="cursor" />
      </div>
    );
  }

  const offset = (square: Square) =>
    placeOf(square)
      .map((steps) => `${steps * 100}%`)
      .join(' ');
  const trayPlace = (event: Rolled) =>
    event.type === 'rolloff' ? 'middle' : placeOf(event.square)[1] < ranks / 2 ? 'low' : 'high';
  return (
    <div class="board">
      <div
        ref={grid}
        role="grid"
        aria-label={say('page-board', { variant: variantNoun(view.variant), side: orientation })}
      >
        {Array.from({ length: ranks }, (_, row) => (
          <div role="row" key={row}>
            {Array.from({ length: files }, (_, column) => cell(column, row))}
          </div>
        ))}
      </div>
      {motion?.flights?.map(({ from, to, roles, color }) => (
        <div class="flight" key={from + to} style={{ '--from': offset(from), '--to': offset(to) }}>
          <Art sprite={glyphSprite(roles, color)} />
        </div>
      ))}
      {motion?.dice && (
        <div class={`tray ${trayPlace(motion.dice.event)}`}>
          <Dice {...motion.dice} />
        </div>
      )}
    </div>
  );
}
