// What a key stands for, on any layout.

/** The keys of columns 1 to 13: the top row, from 1 to Backspace. They go by place, since AZERTY types no digits there. */
const COLUMN_CODES = [...'1234567890'].map((digit) => `Digit${digit}`).concat('Minus', 'Equal', 'Backspace');

/** The number of the column that the key stands for. */
export function columnOf({ key, code }: KeyboardEvent): number | undefined {
  // With Num Lock off, the keypad's keys are arrows.
  const place = /^\d$/.test(key) ? code.replace('Numpad', 'Digit') : code;
  return COLUMN_CODES.indexOf(place) + 1 || undefined;
}

/** The key's name in lower case. On a layout that has no Latin letter there, a letter key goes by its place. */
export function nameOf({ key = '', code, shiftKey }: KeyboardEvent): string {
  const isLatin = /^[ -~]$/.test(key);
  // Russian types a comma there, and Arabic its own question mark.
  if (code === 'Slash' && shiftKey && !/^[a-z]$/i.test(key)) return '?';
  // Hebrew has an apostrophe in W's place. Other punctuation is left alone, or Dvorak's semicolon would undo.
  const byPlace = /^Key[A-Z]$/.test(code) && (!isLatin || (code === 'KeyW' && key === "'"));
  return (byPlace ? code.slice(-1) : key).toLowerCase();
}

export const isModifier = ({ key }: KeyboardEvent): boolean => /^(Shift|Control|Alt|AltGraph|Meta|CapsLock)$/.test(key);
