/** All that the engine, the computer and the stored formats know of a piece. */
export interface PieceRow {
  /** From 1 to 15. Running games store hashes made from it, so it never changes. */
  readonly code: number;
  readonly letter: string;
  /** Kings and tokens never combine. A token is made by a card, and goes to no graveyard. */
  readonly kind: 'king' | 'officer' | 'pawn' | 'token';
  /** Lines that it follows as far as the first piece. */
  readonly slides?: readonly ('straight' | 'diagonal')[];
  /** Jumps of so many squares one way and so many across, in every direction. At most 4. */
  readonly leaps?: readonly (readonly [number, number])[];
  /** It steps straight ahead, and takes diagonally ahead. */
  readonly marches?: true;
  /** In hundredths of a pawn. */
  readonly value: number;
  /** The sides of each die: `[12, 8]` is 1d12+1d8. */
  readonly attack: readonly number[];
  readonly defence: readonly number[];
  /** By the partner's letter. A pair with no name is called by its parts. */
  readonly pairNames?: Readonly<Record<string, string>>;
}

// The king's and queen's dice are published. The rest are house values.
const ROWS = {
  king: {
    code: 1,
    letter: 'K',
    kind: 'king',
    leaps: [
      [1, 0],
      [1, 1],
    ],
    value: 0,
    attack: [12, 10],
    defence: [20],
  },
  queen: {
    code: 2,
    letter: 'Q',
    kind: 'officer',
    slides: ['straight', 'diagonal'],
    value: 960,
    attack: [12, 8],
    defence: [6, 4],
    pairNames: { Q: 'DQueen', R: 'Quook', B: 'Quishop', N: 'Quight', M: 'Quike', P: 'Quawn' },
  },
  rook: {
    code: 3,
    letter: 'R',
    kind: 'officer',
    slides: ['straight'],
    value: 500,
    attack: [10, 8],
    defence: [6, 6],
    pairNames: { R: 'DRook', B: 'Biook', N: 'Knook', M: 'Rike', P: 'Roawn' },
  },
  bishop: {
    code: 4,
    letter: 'B',
    kind: 'officer',
    slides: ['diagonal'],
    value: 330,
    attack: [8, 8],
    defence: [8],
    pairNames: { B: 'DBishop', N: 'Bight', M: 'Bike', P: 'Biawn' },
  },
  knight: {
    code: 5,
    letter: 'N',
    kind: 'officer',
    leaps: [[2, 1]],
    value: 320,
    attack: [10, 6],
    defence: [8],
    pairNames: { N: 'DKnight', M: 'Knike', P: 'Knawn' },
  },
  pikeman: {
    code: 6,
    letter: 'M',
    kind: 'officer',
    leaps: [
      [2, 0],
      [1, 1],
    ],
    value: 240,
    attack: [8, 6],
    defence: [6, 4],
    pairNames: { M: 'DPike', P: 'Pikawn' },
  },
  pawn: {
    code: 7,
    letter: 'P',
    kind: 'pawn',
    marches: true,
    value: 100,
    attack: [6, 6],
    defence: [6],
    pairNames: { P: 'DPawn' },
  },
  militia: {
    code: 8,
    letter: 'T',
    kind: 'token',
    marches: true,
    value: 60,
    attack: [8],
    defence: [4],
  },
  wall: { code: 9, letter: 'W', kind: 'token', value: 10, attack: [], defence: [8] },
} satisfies Record<string, PieceRow>;

export type Role = keyof typeof ROWS;

/** A pair's officers are written in the order of these rows, so a new row goes last. */
export const PIECES: Readonly<Record<Role, PieceRow>> = ROWS;
