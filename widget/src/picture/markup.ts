type Attributes = Readonly<Record<string, string | number>>;

/** Text that stays text. XML cannot hold most control characters or half of a surrogate pair, even escaped. */
export const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');

export const rounded = (length: number): number => Math.round(length * 100) / 100;

/** An element. Its `children` are markup. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`,
  );
  return `<${name}${written.join('')}${children.length ? `>${children.join('')}</${name}>` : '/>'}`;
}
