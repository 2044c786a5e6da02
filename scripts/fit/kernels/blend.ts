// AssemblyScript, for both networks' descent.

/** Moves a running mean by `share` of the way to `value`, and returns it. */
export function blend(at: usize, value: v128, share: f32): v128 {
  const old = v128.load(at);
  const mixed = f32x4.add(old, f32x4.mul(f32x4.sub(value, old), f32x4.splat(share)));
  v128.store(at, mixed);
  return mixed;
}
