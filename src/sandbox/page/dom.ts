/** Strings among the children are always text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/** A link that opens in another tab. One that is not a web address goes nowhere. */
export const outsideLink = (url: string, className: string, ...children: (Node | string)[]): HTMLElement =>
  element(
    'a',
    { className, target: '_blank', rel: 'noreferrer', ...(/^https?:\/\//i.test(url) && { href: url }) },
    ...children,
  );
