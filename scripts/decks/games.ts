import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { repeat } from '../progress.js';
import { type Pairing, type Played, play } from './game.js';

export type Game = Pairing & Played;

/** Plays games. With a file, it keeps each result there, and plays none that the file has. */
export class Games {
  private readonly known = new Map<string, Played>();

  constructor(private readonly file?: string) {
    const lines = file && existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
    for (const line of lines.filter(Boolean)) {
      const [pairing, played] = JSON.parse(line) as [Pairing, Played];
      this.known.set(JSON.stringify(pairing), played);
    }
  }

  play(label: string, count: number, pairingOf: (index: number) => Pairing): Promise<Game[]> {
    return repeat(label, count, async (index) => {
      const pairing = pairingOf(index);
      const known = this.known.get(JSON.stringify(pairing));
      const played = known ?? (await play(pairing));
      if (!known && this.file) appendFileSync(this.file, `${JSON.stringify([pairing, played])}\n`);
      return { ...pairing, ...played };
    });
  }
}
