import { Visitor } from '@fluent/syntax';

/** English with every letter accented, and a third longer, to show text that is not in the catalog or does not fit. */
export const PSEUDO = 'qps';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ';

/** Backticks, and what a translator would leave: commands, addresses, and notation, which has a digit. */
const WORD = /`|(?<!\w)\/[a-z]+|https?:\S+|[a-z]*\d[a-z\d]*|[a-z]+/gi;

function accented(word) {
  const longer = word + word.slice(-1).repeat(Math.round(word.length * 0.4));
  return [...longer].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join('');
}

function lengthened(message) {
  let isCode = false;
  const visitor = new Visitor();
  visitor.visitTextElement = (element) => {
    element.value = element.value.replace(WORD, (word) => {
      if (word === '`') isCode = !isCode;
      return isCode || /[^a-z]/i.test(word) ? word : accented(word);
    });
  };
  visitor.visit(message);
  return message;
}

export const pseudoOf = (english) =>
  new Map([...english].map(([key, message]) => [key, lengthened(message.clone())]));
