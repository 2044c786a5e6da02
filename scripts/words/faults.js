// What can be told to be wrong with a translation, without knowing its language.
import { Visitor } from '@fluent/syntax';
import { textOf } from './sources.js';
import { valuesOf } from './types.js';

/** Of each node of this type in a message. */
function collect(message, type, read) {
  const found = [];
  const visitor = new Visitor();
  visitor[`visit${type}`] = (node) => {
    found.push(read(node));
    visitor.genericVisit(node);
  };
  visitor.visit(message);
  return found.flat();
}

const formsAsked = (message) =>
  collect(message, 'FunctionReference', ({ id, arguments: { positional } }) =>
    id.name === 'FORM' ? positional[1]?.value : [],
  );

const formsGiven = (message) =>
  collect(message, 'SelectExpression', ({ selector, variants }) =>
    selector.id?.name === 'form' ? variants.map(({ key }) => key.name) : [],
  );

const matches = (message, pattern) =>
  collect(message, 'TextElement', ({ value }) => value.match(pattern) ?? []);

const MUST_MATCH = {
  values: (message) => [...valuesOf(message).keys()],
  commands: (message) => matches(message, /(?<=`)\/[a-z]+/g),
  // A number that a card's text spells out is part of its rule.
  numbers: (message) => (/^card-.*-text/.test(message.id.name) ? matches(message, /\d+/g) : []),
};

const setOf = (items) => [...new Set(items)].sort().join(', ') || 'none';

export function faultsOf(own, english) {
  const forms = new Set([...own.values()].flatMap(formsGiven));
  return [...own].flatMap(([key, message]) => {
    if (!english.has(key)) return [];
    const differing = Object.entries(MUST_MATCH).flatMap(([what, read]) => {
      const [has, needs] = [message, english.get(key)].map((each) => setOf(read(each)));
      return has === needs ? [] : `${key} has the ${what} ${has}, and English has ${needs}`;
    });
    const unknown = formsAsked(message).filter((form) => !forms.has(form));
    const isUnclosed = ['**', '`'].some((mark) => textOf(message).split(mark).length % 2 === 0);
    return [
      ...differing,
      ...unknown.map((form) => `${key} asks for the form "${form}", which no name has`),
      ...(isUnclosed ? [`${key} leaves a ** or a backtick open`] : []),
    ];
  });
}
