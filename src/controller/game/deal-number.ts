/** PySolFC's numbers have up to twenty digits, and its generator is seeded by up to three words. */
export const HIGHEST_DEAL = 2n ** 96n - 1n;
/** PySolFC writes `ms24` for Microsoft's deal 24. Below this number, that is our deal 24 too. */
const MICROSOFT_DEALS = 32_000;
const LONGEST_TEXT = 200;
/** What may stand around the digits: a label before them, quotes or brackets, and the end of a sentence. */
const NUMBER = /^["'“‘«([]*\s*(?:deal|game)?\s*(?:number|no\.?)?[\s:#]*(ms)?(.*?)[\s"'”’»)\].,;:!。、]*$/is;

/** The value of a digit in any script. Unicode keeps each script's ten digits together, from zero up. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return `${(code - zero) % 10}`;
}

/** Text as it was meant: no full-width forms, no invisible marks, and digits from 0 to 9. */
export function plainText(text: string): string {
  return (
    text
      // Folding would turn a superscript into one more digit.
      .replace(/\p{No}/gu, '?')
      .normalize('NFKC')
      .replace(/\p{DI}/gu, '')
      .replace(/(?![0-9])\p{Nd}/gu, digitValue)
      .trim()
  );
}

/**
 * The digits of a deal number as people paste it: "#1,234", " 00042 ", "１２３", "#ms24". Separators count only between
 * thousands.
 */
export function parseDealNumber(text: string): string | undefined {
  if (text.trim().length > LONGEST_TEXT) return undefined;
  const [, microsoft, digits = ''] = NUMBER.exec(plainText(text)) ?? [];
  if (!/^(\d+|\d{1,3}([,.'’ _\u066C])(\d{2,3}\2)*\d{3})$/.test(digits)) return undefined;
  const deal = BigInt(digits.replace(/\D/g, ''));
  return deal > 0 && deal <= (microsoft ? MICROSOFT_DEALS - 1 : HIGHEST_DEAL) ? `${deal}` : undefined;
}
