import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pieceOf } from '../../src/computer/network/layout.js';
import type { Position } from '../../src/engine/board/position.js';

/** A sample is a byte for each square, the side on turn, 1 if pieces combine, and two bytes of score for that side. */
export const SAMPLE_BYTES = 68;
export const [TURN, COMBINES, SCORE] = [64, 65, 66];
const MAX_SCORE = 3000;

export function sampleOf({ cells, geometry, turn, variant }: Position, score: number): Buffer {
  const sample = Buffer.allocUnsafe(SAMPLE_BYTES);
  for (let square = 0; square < 64; square++) sample[square] = pieceOf(cells[geometry.squares[square]]);
  sample[TURN] = turn;
  sample[COMBINES] = Number(variant.pairs);
  return scored(sample, score);
}

export function scored(sample: Buffer, score: number): Buffer {
  sample.writeInt16LE(Math.max(-MAX_SCORE, Math.min(MAX_SCORE, Math.round(score))), SCORE);
  return sample;
}

/** A run that is stopped leaves no half-written file. */
export function writeWhole(file: string, data: Uint8Array): void {
  writeFileSync(`${file}.part`, data);
  renameSync(`${file}.part`, file);
}

/** Makes each file of a run that is not there yet, so a run that was stopped goes on where it was. */
export async function fillFolder(
  folder: string,
  seeds: number[],
  play: (seed: number) => Buffer | Promise<Buffer>,
): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const seed of seeds) {
    const file = join(folder, `${seed}.samples`);
    if (existsSync(file)) continue;
    const samples = await play(seed);
    writeWhole(file, samples);
    console.log(`${file}: ${samples.length / SAMPLE_BYTES} positions`);
  }
}

export const readFolder = (folder: string): Buffer =>
  Buffer.concat(
    readdirSync(folder)
      .filter((name) => name.endsWith('.samples'))
      .sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10))
      .map((name) => readFileSync(join(folder, name))),
  );
