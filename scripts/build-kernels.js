// Compiles the network's inner loops. The results are committed, so that a host needs no compiler.
import asc from 'assemblyscript/asc';

const OUTPUTS = { play: 'assets/computer/play.wasm', learn: 'scripts/fit/kernels/learn.wasm' };
// Warning 201 is about 64-bit addresses, which the kernels never have.
const FLAGS =
  '-O3 --disableWarning 201 --enable simd --runtime stub --noAssert --importMemory --noExportMemory'.split(
    ' ',
  );

for (const [name, output] of Object.entries(OUTPUTS)) {
  const { error } = await asc.main([`scripts/fit/kernels/${name}.ts`, '-o', output, ...FLAGS], process);
  if (error) throw error;
}
