// Compiles the networks' inner loops. The results are committed, so that a host needs no compiler.
import asc from 'assemblyscript/asc';

const OUTPUTS = {
  'scripts/fit/kernels/play.ts': 'assets/computer/play.wasm',
  'scripts/fit/kernels/learn.ts': 'scripts/fit/kernels/learn.wasm',
  'scripts/dice/kernels/survey.ts': 'assets/computer/survey.wasm',
  'scripts/dice/kernels/study.ts': 'scripts/dice/kernels/study.wasm',
};
// Warning 201 is about 64-bit addresses, and 112 about vectors passed to JavaScript. The kernels have neither.
const FLAGS =
  '-O3 --disableWarning 112 --disableWarning 201 --enable simd --runtime stub --noAssert --importMemory --noExportMemory'.split(
    ' ',
  );

for (const [source, output] of Object.entries(OUTPUTS)) {
  const { error } = await asc.main([source, '-o', output, ...FLAGS], process);
  if (error) throw error;
}
