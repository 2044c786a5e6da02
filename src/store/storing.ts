import type { z } from 'zod';

/** With no field optional, so that a missing one shows when two types are compared. */
type Whole<T> = T extends readonly (infer Item)[]
  ? Whole<Item>[]
  : T extends object
    ? { [Field in keyof T]-?: Whole<Exclude<T[Field], undefined>> }
    : T;

type Equal<A, B> = [Whole<A>, Whole<B>] extends [Whole<B>, Whole<A>] ? unknown : 'differs from its type';

/** The schema of a type that is declared elsewhere. It compiles only while both have the same fields and kinds. */
export const storing =
  <T>() =>
  <Schema extends z.ZodType<T>>(schema: Schema & Equal<T, z.output<Schema>>): z.ZodType<T> =>
    schema;
