// Takes the place of node:crypto in the bundle. The page has no seed: a tried line is given its dice.

function unavailable(): never {
  throw new Error('The page rolls no real dice');
}

export { unavailable as createHash, unavailable as createHmac };
