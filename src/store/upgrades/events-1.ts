import { z } from 'zod';
import { pairName, pairsOf } from '../../engine/pairs.js';
import type { PartRef, PieceRef } from '../../engine/state/action.js';
import type { Change } from '../../engine/state/changes.js';
import { type Color, opposite, ROLES, type Role, type Square } from '../../engine/vocabulary.js';
import { color } from '../play/state-schema.js';
import type { Unchecked } from './step.js';

// Format 1 kept what moves and cards did as English. It had few forms, so they are read back into data.

const oldEvent = z.looseObject({ type: z.string() });
const oldMove = z.object({ color, number: z.int(), san: z.string(), words: z.string() });
const oldCard = z.object({ type: z.string(), color, card: z.string(), words: z.string() });
const oldFighter = z.looseObject({ bonuses: z.array(z.object({ source: z.string(), amount: z.int() })) });
const oldBattle = z.looseObject({
  attacker: oldFighter,
  defender: oldFighter,
  rerolledBy: z.string().nullable(),
  savedBy: z.string().nullable(),
});

/** What is needed of the view that a post was stored with, which shows the game after its events. */
export interface After {
  lastMove: { from: Square; to: Square } | null;
  pieces: { square: Square; color: Color }[];
  powers: Record<string, number>;
}

function found<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error('Not an event of format 1');
  return value;
}

/** Every card of format 1, and Fatigue, has its name as its id. */
const idOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-');

const rolesNamed = (name: string | undefined): Role[] =>
  found(
    ROLES.filter((role) => role === name).map((role) => [role])[0] ??
      pairsOf(ROLES).find((pair) => pairName(...pair) === name),
  );

function upgradeMove(old: Unchecked, { lastMove }: After, battle: Unchecked | undefined) {
  const { color, number, san, words } = oldMove.parse(old);
  const { from, to } = found(lastMove);
  const [, traveller, pair] = found(/^(\w+)(?: splits off the (\w+))?/.exec(words));
  const [, verb, met, square = to] = / (joins|takes|attacks) the (\w+)(?: on (\w+))?/.exec(words) ?? [];
  const afar = words.endsWith('from afar');
  const promotion = /(?:becoming a|become a|become one) (\w+)/.exec(words)?.[1] ?? null;
  const otherwise = san.startsWith('O-O') ? 'castle' : 'quiet';
  return {
    type: 'move',
    color,
    number,
    san: afar ? san.replace(/=\w/, '') : san,
    from,
    to,
    kind: verb ? (verb === 'joins' ? 'combine' : 'capture') : otherwise,
    enPassant: words.includes('en passant'),
    promotion,
    piece: rolesNamed(pair ?? traveller),
    traveller: rolesNamed(traveller),
    met: verb ? { roles: rolesNamed(met), square } : null,
    battle: verb === 'attacks',
    afar,
    held: battle?.outcome === 'held',
  };
}

/** The pieces that the words name, as in "the first rook in the DRook on a1". */
const partsIn = (words: string, { pieces }: After, otherwise: Color): PartRef[] =>
  [...words.matchAll(/(?:the (first )?(\w+) in )?the (\w+) on ([a-l]\d+)/g)].map(
    ([, first, role, name, square = '']) => {
      const roles = rolesNamed(name);
      const side = pieces.find((piece) => piece.square === square)?.color ?? otherwise;
      const part = role && !first ? roles.lastIndexOf(found(rolesNamed(role)[0])) : 0;
      return { piece: { color: side, roles, square }, part };
    },
  );

function changesOf(
  { type, color, card, words }: z.infer<typeof oldCard>,
  after: After,
  attacker?: PieceRef,
): Change[] {
  const other = opposite(color);
  if (type === 'effect' && card === 'thorn-mail') return [{ type: 'destroyed', piece: found(attacker) }];
  const [, role, verb, square = ''] = /^a (\w+) (appears on|returns to) (\w+)$/.exec(words) ?? [];
  if (role)
    return [
      {
        type: verb === 'appears on' ? 'placed' : 'revived',
        piece: { color, roles: rolesNamed(role), square },
      },
    ];
  if (card === 'pickpocket') return [{ type: 'stole', from: other }];
  if (card === 'salvage')
    return [{ type: 'recovered', card: idOf(words.replace(' returns to the hand', '')) }];
  const [, owner, field] = /^(White|Black)'s (.+) is destroyed$/.exec(words) ?? [];
  if (field)
    return [{ type: 'field-destroyed', card: idOf(field), color: owner === 'White' ? 'white' : 'black' }];

  const [part, second] = partsIn(words, after, other);
  if (!part) {
    const isField = ['open-grave', 'phalanx', 'spoils-of-war', 'war-drums'].includes(card);
    return isField && type === 'card' ? [{ type: 'fielded', card, color }] : [];
  }
  if (second) return [{ type: 'swapped', pieces: [part.piece, second.piece] }];
  if (card === 'volley') return [{ type: 'destroyed', piece: part.piece }];
  const equip = card === 'sunder' ? idOf(words.slice(0, words.indexOf(' on the '))) : card;
  const turned: Change[] = equip === 'puppet-strings' ? [{ type: 'changed-sides', piece: part.piece }] : [];
  if (card !== 'sunder') return [...turned, { type: 'equipped', card, ...part }];
  const before = turned.length > 0 ? { ...part.piece, color: opposite(part.piece.color) } : part.piece;
  return [{ type: 'equip-destroyed', card: equip, ...part, piece: before }, ...turned];
}

function upgradeBattle(old: Unchecked) {
  const battle = oldBattle.parse(old);
  const fighter = (each: typeof battle.attacker) => ({
    ...each,
    bonuses: each.bonuses.map(({ source, amount }) => ({ source: idOf(source), amount })),
  });
  return {
    ...battle,
    attacker: fighter(battle.attacker),
    defender: fighter(battle.defender),
    rerolledBy: battle.rerolledBy && idOf(battle.rerolledBy),
    savedBy: battle.savedBy && idOf(battle.savedBy),
  };
}

/** The events of one action. */
export function upgradeEvents(stored: unknown, after: After): Unchecked[] {
  const events = z.array(oldEvent).parse(stored);
  const battle = events.find(({ type }) => type === 'battle');
  const [move] = events.flatMap((old) => (old.type === 'move' ? upgradeMove(old, after, battle) : []));
  const attacker = move && { color: move.color, roles: move.traveller, square: move.from };
  return events.map((old) => {
    if (old.type === 'move') return found(move);
    if (old.type === 'battle') return upgradeBattle(old);
    if (old.type !== 'card' && old.type !== 'effect') return old;
    const event = oldCard.parse(old);
    const { type, color, card } = event;
    return { type, color, card, power: after.powers[card] ?? 0, changes: changesOf(event, after, attacker) };
  });
}
