import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';

// DISCORD_OPENAPI names a copy of Discord's own API description, which is not part of this project.
const file = process.env.DISCORD_OPENAPI;
const spec = file && JSON.parse(readFileSync(file, 'utf8'));
const ajv = new Ajv2020({ strict: false, validateFormats: false });
if (spec) ajv.addSchema(spec, 'discord');

const ROUTES = Object.keys(spec?.paths ?? {})
  .sort((a, b) => a.split('{').length - b.split('{').length)
  .map((path) => ({ path, pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`) }));

// The description wants a number where Discord's documentation, and discord.js, use a string.
const asDescribed = (body) =>
  Array.isArray(body)
    ? body.map(({ default_member_permissions: bits, ...command }) => ({
        ...command,
        ...(bits && { default_member_permissions: Number(bits) }),
      }))
    : body;

/** How a request departs from Discord's description. Null if it does not, or if there is none to check by. */
export function departureOf({ method, path, query, body }) {
  if (!spec) return null;
  const route = ROUTES.find(({ pattern }) => pattern.test(path))?.path;
  const operation = spec.paths[route]?.[method.toLowerCase()];
  if (!operation) return `${method} ${path} is not described`;
  const stray = [...query.keys()].find((key) => !operation.parameters?.some(({ name }) => name === key));
  if (stray) return `${method} ${route} has no parameter ${stray}`;
  if (!operation.requestBody) return body === undefined ? null : `${method} ${route} takes no body`;
  const pointer = `${encodeURIComponent(route.replaceAll('/', '~1'))}/${method.toLowerCase()}`;
  const validate = ajv.getSchema(`discord#/paths/${pointer}/requestBody/content/application~1json/schema`);
  return validate(asDescribed(body)) ? null : `${method} ${route}: ${ajv.errorsText(validate.errors)}`;
}

// Compiling this schema is slow, and must not count against the first interaction's three seconds.
departureOf({
  method: 'POST',
  path: '/interactions/1/token/callback',
  query: new URLSearchParams(),
  body: {},
});
