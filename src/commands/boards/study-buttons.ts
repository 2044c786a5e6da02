import type { Components } from '../command.js';
import { choose, lookUp, onBoard, openStudy, press } from './flow.js';

export const study: Components = {
  'study-open': (call, { args: [kind = '', subject = ''], value }) => openStudy(call, kind, value ?? subject),
  study: onBoard(choose),
  'study-do': onBoard(press),
  'study-look': onBoard(lookUp),
};
