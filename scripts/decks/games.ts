import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { seededRandom } from '../../src/computer/levels.js';
import type { CardId } from '../../src/engine/state/action.js';
import { byColor, type Color } from '../../src/engine/vocabulary.js';
import { repeat } from '../progress.js';
import { fairScore, rawScore } from './figures.js';
import { type Pairing, type Played, play } from './game.js';

export type Game = Pairing & Played;
export type Deck = readonly CardId[];
type Terms = Omit<Pairing, 'seed' | 'variant'>;

/** Where only differences matter, the longest quarter of the games is cut short, which saves a third of the time. */
export const SHORT_GAME = 160;

/** Plays seeded games. With a file, it keeps each result there, and plays none that the file has. */
export class Games {
  private readonly known = new Map<string, Played>();

  constructor(
    private readonly variant: string,
    private readonly seed: string,
    private readonly file?: string,
  ) {
    const lines = file && existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
    for (const line of lines.filter(Boolean)) {
      const [pairing, played] = JSON.parse(line) as [Pairing, Played];
      this.known.set(JSON.stringify(pairing), played);
    }
  }

  /** Each label has seeds of its own. */
  play(
    label: string,
    count: number,
    termsOf: (index: number, random: () => number) => Terms,
  ): Promise<Game[]> {
    return repeat(label, count, async (index) => {
      const hash = createHash('sha256').update(`${this.seed} ${label} ${index}`).digest();
      const terms = termsOf(index, seededRandom(hash.readUInt32BE(4)));
      const pairing = { variant: this.variant, seed: hash.readUInt32BE(0), ...terms };
      const known = this.known.get(JSON.stringify(pairing));
      const played = known ?? (await play(pairing));
      if (!known && this.file) appendFileSync(this.file, `${JSON.stringify([pairing, played])}\n`);
      return { ...pairing, ...played };
    });
  }

  /** The deck's scores against each rival in turn, with colours alternated. */
  async match(
    label: string,
    count: number,
    deck: Deck,
    rivals: Deck[],
  ): Promise<{ raw: number[]; fair: number[] }> {
    const colorIn = (index: number): Color => (index % 2 ? 'black' : 'white');
    const games = await this.play(label, count, (index) => ({
      decks: byColor((color) => (color === colorIn(index) ? deck : rivals[(index >> 1) % rivals.length])),
    }));
    return {
      raw: games.map((game, index) => rawScore(game, colorIn(index))),
      fair: games.map((game, index) => fairScore(game, colorIn(index))),
    };
  }
}
