import { indexOf } from '../../engine/board/geometry.js';
import { legalMoves } from '../../engine/board/legal.js';
import { CAPTURE, originOf, victimSquareOf } from '../../engine/board/move.js';
import { DIRECTIONS } from '../../engine/board/movement.js';
import type { Position } from '../../engine/board/position.js';
import { PIECES } from '../../engine/pieces.js';
import type { CardId, Target } from '../../engine/state/action.js';
import { distance, materialOf } from '../values.js';

// There is time to try only a few plays of a card. These guesses choose which, and the search then judges them.

/** The board as the side on turn sees it. Its sets hold both sides' squares. */
export interface Scene {
  position: Position;
  king: number;
  attacking: Set<number>;
  attacked: Set<number>;
}

export function sceneOf(position: Position): Scene {
  const ours = legalMoves(position);
  position.pass();
  const attacks = [...ours, ...legalMoves(position)].filter((move) => move & CAPTURE);
  position.undoPass();
  return {
    position,
    king: position.kings[position.turn]!,
    attacking: new Set(attacks.map(originOf)),
    attacked: new Set(attacks.map(victimSquareOf)),
  };
}

/** How promising a play is. At 0 or less, it is not worth a trial. */
type Purpose = (scene: Scene, targets: Target[]) => number;

const FIGHT = 300;

const at = (target: Target | undefined): number => (target?.square ? indexOf(target.square) : 0);
const valueAt = ({ position }: Scene, index: number): number => materialOf(position.cells[index]!);
const isKingAttacked = ({ attacked, king }: Scene): boolean => attacked.has(king);
const nearKing = ({ king }: Scene, index: number): number => FIGHT / (1 + distance(index, king));

/** Any card may be aimed at fights, at valuable pieces, or near the player's own king. */
const anyPurpose: Purpose = (scene, targets) =>
  targets.reduce((total, target) => {
    if (!target.square) return total + 200;
    const index = at(target);
    const fights = scene.attacking.has(index) || scene.attacked.has(index);
    return total + (fights ? FIGHT : 0) + valueAt(scene, index) / 2 + nearKing(scene, index);
  }, 1);

/** The gain if what stands here is destroyed. A doomed piece is cheap to give, and an enemy's attack dies with it. */
function gainFrom(scene: Scene, index: number): number {
  const { cells, turn } = scene.position;
  const value = valueAt(scene, index);
  if (cells[index]! & turn) return scene.attacked.has(index) ? -value / 2 : -value;
  return value + (value > 0 && scene.attacking.has(index) ? FIGHT : 0);
}

const PURPOSES: Record<CardId, Purpose> = {
  berserker: (scene, [bearer]) =>
    scene.attacking.has(at(bearer)) ? 1000 - valueAt(scene, at(bearer)) / 2 : 0,
  decoy: (scene, [double]) => (isKingAttacked(scene) ? (scene.attacked.has(at(double)) ? 1 : FIGHT) : 0),
  'powder-keg': (scene, [keg]) =>
    [0, 1, 2, 3].reduce(
      (total, way) => total + gainFrom(scene, at(keg) + DIRECTIONS[way]!),
      gainFrom(scene, at(keg)),
    ),
  ransom: (scene, [returning, price]) =>
    (returning?.kind === 'buried' ? PIECES[returning.role].value : 0) + gainFrom(scene, at(price)),
  // It saves a piece, or shields the king with one.
  recall(scene, [piece, square]) {
    if (isKingAttacked(scene)) return 3 * nearKing(scene, at(square));
    return scene.attacked.has(at(piece)) ? valueAt(scene, at(piece)) : 0;
  },
  rout: (scene, [piece, square]) => gainFrom(scene, at(piece)) + 30 * distance(at(square), scene.king),
  skewer: (scene, [pikeman, victim]) => gainFrom(scene, at(pikeman)) + gainFrom(scene, at(victim)),
};

export const purposeOf = (card: CardId): Purpose => PURPOSES[card] ?? anyPurpose;
