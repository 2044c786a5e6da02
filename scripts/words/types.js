import { Visitor } from '@fluent/syntax';

const PLURALS = ['zero', 'one', 'two', 'few', 'many'];
const BY_FUNCTION = { NUMBER: 'number', PERCENT: 'number', FORM: 'Noun', OR: 'List' };

function selectorType({ variants }) {
  const keys = variants.map(({ key }) => key);
  if (keys.some(({ type, name }) => type === 'NumberLiteral' || PLURALS.includes(name))) return 'number';
  return keys.some(({ name }) => name === 'true' || name === 'false') ? 'boolean' : 'string';
}

/** The values that a message needs, each with the type that its use asks for. */
export function valuesOf(message) {
  const values = new Map();
  const note = (node, type) => {
    if (node?.type !== 'VariableReference' || node.id.name === 'form') return;
    if (type !== 'Text' || !values.has(node.id.name)) values.set(node.id.name, type);
  };
  const visitor = new Visitor();
  visitor.visitVariableReference = (node) => note(node, 'Text');
  visitor.visitSelectExpression = (node) => {
    note(node.selector, selectorType(node));
    visitor.genericVisit(node);
  };
  visitor.visitFunctionReference = (node) => {
    note(node.arguments.positional[0], BY_FUNCTION[node.id.name] ?? 'Text');
    visitor.genericVisit(node);
  };
  visitor.visit(message);
  return values;
}

export function typesOf(messages) {
  const rows = [...messages].flatMap(([key, message]) => {
    const fields = [...valuesOf(message)].map(([name, type]) => `'${name}': ${type}`);
    return key.startsWith('-')
      ? []
      : `  '${key}': ${fields.length > 0 ? `{ ${fields.join('; ')} }` : 'unknown'};`;
  });
  return `// Written by scripts/build-words.js from locales/en.
import type { Phrase } from './phrase.js';

type List = readonly (string | Phrase)[];
type Noun = Phrase | readonly Phrase[];
type Text = string | number | Phrase | List;

export interface Catalog {
${rows.join('\n')}
}
`;
}
